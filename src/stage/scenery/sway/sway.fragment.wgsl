fn formSurface(given: Surface) -> Surface {
  return given;
}
