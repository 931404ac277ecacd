Surface formSurface(Surface given) {
  return given;
}
