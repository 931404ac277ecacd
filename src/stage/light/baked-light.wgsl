// Four pieces, parted by blank lines, each for its own place in Babylon's PBR shaders.
attribute bakedLight: vec3f;

varying vBakedLight: vec3f;

vertexOutputs.vBakedLight = vertexInputs.bakedLight;

finalDiffuse += surfaceAlbedo * fragmentInputs.vBakedLight;
