(
    name: "Facets",
    resources: [
        (
            name: "properties",
            kind: PropertyGroup([
                (name: "flash", kind: Vector4(value: (0.0, 0.0, 0.0, 0.0))),
                // A hue from 0 to 1, which the atmosphere's pass draws round the mesh; below 0 for none.
                (name: "outline", kind: Float(value: -1.0)),
                // The time, for bands of light that run over it; 0 for none.
                (name: "shimmer", kind: Float(value: 0.0)),
                (name: "skyLight", kind: Float(value: 1.0)),
                // The time, the wind, 1 for grain and relief, and how many lamps there are. Only scenery has any.
                (name: "air", kind: Vector4(value: (0.0, 0.0, 0.0, 0.0))),
                (name: "sun", kind: Vector4(value: (0.0, 1.0, 0.0, 0.0))),
                // The colour of the sky, as water and ice mirror it.
                (name: "sheen", kind: Vector4(value: (0.6, 0.7, 0.8, 0.0))),
                // A lamp's place and reach, and its light.
                (name: "lampPlaces", kind: Vector4Array(value: [], max_len: 20)),
                (name: "lampLights", kind: Vector4Array(value: [], max_len: 20)),
            ]),
            binding: 0,
        ),
        (name: "fyrox_instanceData", kind: PropertyGroup([]), binding: 1),
        (name: "fyrox_cameraData", kind: PropertyGroup([]), binding: 2),
    ],
    disabled_passes: ["Forward", "SpotShadow", "PointShadow"],
    passes: [
        (
            name: "GBuffer",
            draw_parameters: DrawParameters(
                cull_face: None,
                color_write: ColorMask(red: true, green: true, blue: true, alpha: true),
                depth_write: true,
                depth_test: Some(Less),
                stencil_test: None,
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                blend: None,
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 0) in vec3 vertexPosition;
                layout(location = 1) in vec4 vertexTint;
                layout(location = 2) in vec4 vertexStuff;

                out vec3 fromEye;
                out vec4 tint;
                flat out int stuff;

                void main() {
                    vec4 position = vec4(vertexPosition, 1.0);
                    stuff = int(vertexStuff.x * 255.0 + 0.5);
                    if (stuff == 4) {
                        // Gusts roll over the whole floor, and each leaf flutters in them. What is rooted stays put.
                        vec3 at = vertexPosition;
                        float time = properties.air.x;
                        float gust = 0.55 + 0.45 * sin(time * 0.9 - at.x * 0.16 - at.z * 0.12);
                        float freedom = min(max(at.y, 0.0) * 0.22, 0.045) + 0.05 * smoothstep(3.0, 9.0, at.y);
                        vec3 flutter = sin(time * vec3(2.9, 3.7, 2.3) + at.yzx * 1.9 + at.zxy * 1.3) * vec3(1.0, 0.5, 1.0);
                        position.xyz += (flutter + vec3(1.6, 0.0, 1.2) * gust) * gust * freedom * properties.air.y;
                    }
                    fromEye = (fyrox_instanceData.worldMatrix * position).xyz - fyrox_cameraData.position;
                    tint = vertexTint;
                    gl_Position = fyrox_instanceData.worldViewProjection * position;
                }
            "#,
            fragment_shader: r#"
                layout(location = 0) out vec4 outColor;
                layout(location = 1) out vec4 outNormal;
                layout(location = 2) out vec4 outAmbient;
                layout(location = 3) out vec4 outMaterial;
                layout(location = 4) out uint outDecalMask;

                in vec3 fromEye;
                in vec4 tint;
                // Numbered as in `Stuff`.
                flat in int stuff;

                float hash(vec2 p) {
                    vec3 q = fract(p.xyx * vec3(0.1371, 0.1129, 0.0977));
                    q += dot(q, q.yzx + 27.7);
                    return fract((q.x + q.y) * q.z);
                }

                // Smooth noise from -0.5 to 0.5, and its slope.
                vec3 noise(vec2 p) {
                    vec2 cell = floor(p), f = fract(p), s = f * f * (3.0 - 2.0 * f);
                    float a = hash(cell), b = hash(cell + vec2(1.0, 0.0)), c = hash(cell + vec2(0.0, 1.0)), d = hash(cell + 1.0);
                    float twist = a - b - c + d;
                    return vec3(a + (b - a) * s.x + (c - a) * s.y + twist * s.x * s.y - 0.5, 6.0 * f * (1.0 - f) * (vec2(b, c) - a + twist * s.yx));
                }

                // Changes a face's colour, glow and normal for what it is made of.
                void dress(inout vec3 color, inout float glow, inout vec3 normal) {
                    vec3 at = fromEye + fyrox_cameraData.position, toEye = normalize(-fromEye);
                    // Patterns lie in the plane of the world's axes that is nearest to the face's own. No usual angle is a tie.
                    bool isLevel = abs(normal.y) > 0.66;
                    vec3 u = isLevel || abs(normal.z) * 1.13 > abs(normal.x) ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 0.0, 1.0);
                    vec3 v = isLevel ? vec3(0.0, 0.0, 1.0) : vec3(0.0, 1.0, 0.0);
                    vec2 p = vec2(dot(at, u), dot(at, v)), slope = vec2(0.0);
                    float time = properties.air.x, near = smoothstep(30.0, 6.0, length(fromEye));
                    if (stuff == 8) {
                        glow *= 0.72 + 0.28 * sin(time * 1.7 - at.y * 1.5 + (at.x + at.z) * 0.6);
                    } else if (stuff == 7) {
                        vec2 flow = vec2(0.0, time * (isLevel ? 0.16 : 0.9));
                        float heat = noise(p * 1.1 + flow + noise(p * 0.6 - flow * 0.5).yz * 0.45).x + 0.4 * noise(p * 3.3 + flow * 2.0).x;
                        float crust = smoothstep(0.1, 0.24, abs(heat)) * (isLevel ? 0.82 : 0.45);
                        color = mix(color + vec3(0.0, 0.26, 0.06) * smoothstep(0.06, 0.0, abs(heat)), color * vec3(0.26, 0.2, 0.4), crust);
                        glow *= 1.0 - crust * 0.6;
                    } else if (stuff == 5) {
                        vec2 flow = time * (isLevel ? vec2(0.3, 0.22) : vec2(0.0, 2.2));
                        vec3 waves = noise(p * 1.7 + flow) + 0.5 * noise(p * 4.1 - flow.yx * vec2(1.5, -1.5));
                        vec3 rippled = normalize(normal - (u * waves.y + v * waves.z) * 0.14);
                        float mirror = pow(1.0 - max(dot(rippled, toEye), 0.0), 3.0) * 0.6 + 0.16 * smoothstep(0.05, 0.0, abs(waves.x));
                        float glint = smoothstep(0.985, 0.995, dot(reflect(-toEye, rippled), properties.sun.xyz));
                        color = mix(color, properties.sheen.rgb, min(mirror + glint, 0.9));
                        glow += mirror * 0.4 + glint * 0.5;
                    } else if (stuff == 6) {
                        // Flaws lie below the face, so they shift as one walks; and light wanders through them.
                        vec2 deep = p + vec2(dot(toEye, u), dot(toEye, v)) * -0.45;
                        float flaw = noise(deep * vec2(0.9, 0.45) + 7.0).x;
                        float light = 0.5 + 0.5 * sin(time * 1.1 + flaw * 9.0 + at.y * 0.8 + at.x * 0.3);
                        float vein = smoothstep(0.03, 0.0, abs(flaw)) * near, rim = pow(1.0 - max(dot(normal, toEye), 0.0), 3.0);
                        // Level ice has the full sun, and would outshine the bullets on it.
                        color *= (1.0 + flaw * 0.5) * (isLevel ? 0.66 : 1.0);
                        color = mix(color, vec3(0.66, 0.86, 0.96), vein * 0.3 * (0.3 + light) + rim * 0.14);
                        glow += (0.1 * vein + 0.07 * max(flaw + 0.3, 0.0)) * light;
                    } else if (properties.air.z > 0.5 && stuff >= 1 && stuff <= 3) {
                        vec2 size = stuff == 3 ? vec2(9.0, 1.2) : vec2(stuff == 1 ? 2.2 : 1.3);
                        vec3 coarse = noise(p * size), fine = noise(p * size * 4.3 + coarse.yz * 0.3);
                        // In steps, as if chipped or painted, to suit the facets.
                        float chips = floor((coarse.x + 0.45 * fine.x) * 5.0 + 0.5) / 5.0;
                        color *= 1.0 + chips * (stuff == 2 ? 0.2 : 0.27) * (0.4 + 0.6 * near);
                        slope = (coarse.yz * 0.11 + fine.yz * 0.05) * near * (stuff == 2 ? 0.6 : 1.0);
                        // The foot of a wall is damp and dark.
                        color *= isLevel ? 1.0 : 0.74 + 0.26 * smoothstep(0.0, 2.2, at.y + coarse.x);
                    }
                    normal = normalize(normal - u * slope.x - v * slope.y);
                }

                vec3 lamplight(vec3 normal) {
                    vec3 at = fromEye + fyrox_cameraData.position, light = vec3(0.0);
                    for (int lamp = 0; lamp < int(properties.air.w); lamp++) {
                        vec3 toLamp = properties.lampPlaces[lamp].xyz - at;
                        float metres = length(toLamp), share = max(1.0 - metres / properties.lampPlaces[lamp].w, 0.0);
                        // It wraps round, as a lamp is a whole cluster of runes, and lies in their wall.
                        light += properties.lampLights[lamp].rgb * share * share * clamp(0.55 + dot(normal, toLamp) / max(metres, 0.1), 0.0, 1.0);
                    }
                    return light * 1.5;
                }

                void main() {
                    // Always faces the eye, so every face is flat and has two sides.
                    vec3 normal = normalize(cross(normalize(dFdx(fromEye)), normalize(dFdy(fromEye))));
                    vec3 color = tint.rgb;
                    float glow = tint.a;
                    dress(color, glow, normal);
                    // The engine's ambient light has no direction; this keeps facets apart in shade.
                    float fromSky = 0.13 + 0.11 * normal.y + 0.05 * normal.x - 0.03 * normal.z;
                    float band = sin(gl_FragCoord.y * 0.12 + gl_FragCoord.x * 0.05 - properties.shimmer * 9.0);
                    float flash = properties.shimmer > 0.0 ? 0.65 + 0.3 * band : properties.flash.a;
                    outColor = vec4(mix(color, properties.flash.rgb, flash), 1.0);
                    outNormal = vec4(normal * 0.5 + 0.5, 1.0);
                    if (properties.outline >= 0.0) {
                        // The target has ten bits a channel, but two of alpha. So alpha only marks the mesh,
                        // and the hue takes the two lowest bits of each of the others.
                        ivec3 hue = (ivec3(int(properties.outline * 64.0 + 0.5)) >> ivec3(4, 2, 0)) & 3;
                        outNormal = vec4(vec3(ivec3(outNormal.rgb * 255.0 + 0.5) * 4 + hue) / 1023.0, 1.0 / 3.0);
                    }
                    outAmbient = vec4(vec3(0.8, 0.9, 1.0) * fromSky * properties.skyLight + max(glow, flash) + lamplight(normal), 1.0);
                    outMaterial = vec4(0.0, 1.0, 1.0, 1.0);
                    outDecalMask = 0u;
                }
            "#,
        ),
        (
            name: "DirectionalShadow",
            draw_parameters: DrawParameters(
                cull_face: None,
                color_write: ColorMask(red: false, green: false, blue: false, alpha: false),
                depth_write: true,
                depth_test: Some(Less),
                stencil_test: None,
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                blend: None,
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 0) in vec3 vertexPosition;

                void main() {
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(vertexPosition, 1.0);
                }
            "#,
            fragment_shader: r#"
                void main() {}
            "#,
        ),
    ],
)
