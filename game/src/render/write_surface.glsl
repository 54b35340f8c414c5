// Writes a pixel of a mesh into the G-buffer, with its flash and its mark for an outline. material.rs puts this text
// into surface.shader and model.shader.
layout(location = 0) out vec4 outColor;
layout(location = 1) out vec4 outNormal;
layout(location = 2) out vec4 outAmbient;
layout(location = 3) out vec4 outMaterial;
layout(location = 4) out uint outDecalMask;

void writeSurface(vec3 color, vec3 normal, vec3 glow, vec3 lamplight, float skyLight) {
    // The engine's ambient light has no direction; this keeps faces apart in shade. The ground lights an underside.
    float fromSky = 0.13 + 0.11 * max(normal.y, -0.2) + 0.05 * normal.x - 0.03 * normal.z;
    float band = sin(gl_FragCoord.y * 0.12 + gl_FragCoord.x * 0.05 - properties.shimmer * 9.0);
    float flash = !HAS_HIGHLIGHT ? 0.0 : properties.shimmer > 0.0 ? 0.65 + 0.3 * band : properties.flash.a;
    outColor = vec4(mix(color, properties.flash.rgb, flash), 1.0);
    outNormal = vec4(normal * 0.5 + 0.5, 1.0);
    if (HAS_HIGHLIGHT && (properties.outline >= 0.0 || properties.enemy > 0.5)) {
        // The target has ten bits a channel, but two of alpha. So alpha only marks the mesh, with 2/3 for
        // an enemy, and the hue takes the two lowest bits of each of the others. 63 stands for no hue.
        int hue = properties.outline >= 0.0 ? int(properties.outline * 63.0 + 0.5) % 63 : 63;
        ivec3 bits = (ivec3(hue) >> ivec3(4, 2, 0)) & 3;
        outNormal = vec4(vec3(ivec3(outNormal.rgb * 255.0 + 0.5) * 4 + bits) / 1023.0, (1.0 + properties.enemy) / 3.0);
    }
    fromSky += 0.12 * properties.enemy;
    outAmbient = vec4(vec3(0.8, 0.9, 1.0) * fromSky * skyLight + max(glow, flash) + lamplight, 1.0);
    outMaterial = vec4(0.0, 1.0, 1.0, 1.0);
    outDecalMask = 0u;
    // The pixels of each square of four drop out in turn, and at a half they make a chequerboard.
    ivec2 cell = ivec2(gl_FragCoord.xy) & 1;
    if (HAS_HIGHLIGHT && properties.seeThrough * 4.0 > float((cell.x ^ cell.y) * 2 + cell.y) + 0.5) {
        discard;
    }
}
