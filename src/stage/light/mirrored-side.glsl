// A mirror turns every triangle round. The eye's w is −1 there, and 1 in the view.
#if defined(TWOSIDEDLIGHTING) && defined(NORMAL)
  normalW *= vEyePosition.w;
#endif
