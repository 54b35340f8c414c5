// Moves a vertex of an imported mesh by its blend shapes and its bones. material.rs puts this text into model.shader.
layout(location = 0) in vec3 vertexPosition;
layout(location = 4) in vec4 boneWeights;
layout(location = 5) in vec4 boneIndices;

vec4 blendedPosition() {
    vec3 position = vertexPosition;
    for (int shape = 0; shape < fyrox_instanceData.blendShapesCount; shape++) {
        float weight = fyrox_instanceData.blendShapesWeights[shape / 4][shape % 4];
        position += S_FetchBlendShapeOffsets(blendShapesStorage, gl_VertexID, shape).position * weight;
    }
    return vec4(position, 1.0);
}

mat4 skin() {
    if (!fyrox_instanceData.useSkeletalAnimation) {
        return mat4(1.0);
    }
    ivec4 bones = ivec4(boneIndices);
    return fyrox_boneMatrices.matrices[bones.x] * boneWeights.x + fyrox_boneMatrices.matrices[bones.y] * boneWeights.y
        + fyrox_boneMatrices.matrices[bones.z] * boneWeights.z + fyrox_boneMatrices.matrices[bones.w] * boneWeights.w;
}
