// One file, so that Babylon is loaded once.
import "../cast/behaviours";
import "../cast/feet";
import "../cast/models";
import "../stage/gltf/device";
import "../stage/gltf/nodes";
import "../stage/gltf/shapes";
import "../stage/scenery/lifetime";
