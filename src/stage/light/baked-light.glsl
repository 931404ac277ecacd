// Four pieces, parted by blank lines, each for its own place in Babylon's PBR shaders.
attribute vec3 bakedLight;

varying vec3 vBakedLight;

vBakedLight = bakedLight;

finalDiffuse += surfaceAlbedo * vBakedLight;
