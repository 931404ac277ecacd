// One file, so that Babylon is loaded once.
import "../cast/behaviours";
import "../cast/feet";
import "../cast/models";
