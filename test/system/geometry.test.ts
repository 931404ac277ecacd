// One file, so that the library is loaded once.
import "../algorithms/problems/cutting";
import "../algorithms/problems/fusing";
import "../algorithms/problems/skinning";
import "../algorithms/problems/own-figures";
