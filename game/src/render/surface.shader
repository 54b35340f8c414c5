// The shader of all generated meshes: flat faces, with a grain or a motion for each surface type. See material.rs.
(
    name: "Surface",
    resources: [
        (
            name: "properties",
            kind: PropertyGroup([
                #include "highlight_properties.ron"
                // Multiplies the light that comes from the sky.
                (name: "skyLight", kind: Float(value: 1.0)),
                // The time, the wind, nothing, and the number of lamps. Only the shared materials have these.
                (name: "air", kind: Vector4(value: (0.0, 0.0, 0.0, 0.0))),
                // The direction towards the sun.
                (name: "sun", kind: Vector4(value: (0.0, 1.0, 0.0, 0.0))),
                // The colour of the sky, as water and ice mirror it.
                (name: "sheen", kind: Vector4(value: (0.6, 0.7, 0.8, 0.0))),
                // Each lamp's position and range, and the colour of its light.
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
                layout(location = 1) in vec4 vertexColorAndGlow;
                layout(location = 2) in vec4 vertexSurfaceType;

                out vec3 fromCamera;
                out vec4 colorAndGlow;
                flat out int surfaceType;

                // These are numbered as in `SurfaceType`.
                const int LEAF = 4;

                // This is close to a sine, and much cheaper in a software renderer, which runs it for every vertex.
                vec3 wave(vec3 angle) {
                    vec3 turn = fract(angle * 0.15915) * 2.0 - 1.0;
                    return 4.0 * turn * (abs(turn) - 1.0);
                }

                void main() {
                    vec4 position = vec4(vertexPosition, 1.0);
                    surfaceType = int(vertexSurfaceType.x * 255.0 + 0.5);
                    if (surfaceType == LEAF) {
                        // Gusts roll over the whole floor, and each leaf flutters in them. What is rooted stays put.
                        vec3 point = vertexPosition;
                        float time = properties.air.x;
                        float gust = 0.55 + 0.45 * wave(vec3(time * 0.9 - point.x * 0.16 - point.z * 0.12)).x;
                        float swayAmount = min(max(point.y, 0.0) * 0.22, 0.045) + 0.05 * smoothstep(3.0, 9.0, point.y);
                        vec3 flutter = wave(time * vec3(2.9, 3.7, 2.3) + point.yzx * 1.9 + point.zxy * 1.3) * vec3(1.0, 0.5, 1.0);
                        position.xyz += (flutter + vec3(1.6, 0.0, 1.2) * gust) * gust * swayAmount * properties.air.y;
                    }
                    fromCamera = (fyrox_instanceData.worldMatrix * position).xyz - fyrox_cameraData.position;
                    colorAndGlow = vertexColorAndGlow;
                    gl_Position = fyrox_instanceData.worldViewProjection * position;
                }
            "#,
            fragment_shader: r#"
                #variant
                #include "write_surface.glsl"

                in vec3 fromCamera;
                in vec4 colorAndGlow;
                flat in int surfaceType;

                // These are numbered as in `SurfaceType`.
                const int STONE = 1;
                const int SOIL = 2;
                const int BARK = 3;
                const int WATER = 5;
                const int ICE = 6;
                const int LAVA = 7;
                const int RUNE = 8;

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

                // Changes a face's colour, glow and normal according to its surface type.
                void applySurfaceType(inout vec3 color, inout float glow, inout vec3 normal) {
                    vec3 point = fromCamera + fyrox_cameraData.position, toCamera = normalize(-fromCamera);
                    // Patterns lie in the plane of the world's axes that is nearest to the face's own. No usual angle is a tie.
                    bool isHorizontal = abs(normal.y) > 0.66;
                    vec3 u = isHorizontal || abs(normal.z) * 1.13 > abs(normal.x) ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 0.0, 1.0);
                    vec3 v = isHorizontal ? vec3(0.0, 0.0, 1.0) : vec3(0.0, 1.0, 0.0);
                    vec2 p = vec2(dot(point, u), dot(point, v)), slope = vec2(0.0);
                    float time = properties.air.x, near = smoothstep(30.0, 6.0, length(fromCamera));
                    if (surfaceType == RUNE) {
                        glow *= 0.72 + 0.28 * sin(time * 1.7 - point.y * 1.5 + (point.x + point.z) * 0.6);
                    } else if (HAS_LIQUIDS && surfaceType == LAVA) {
                        vec2 flow = vec2(0.0, time * (isHorizontal ? 0.16 : 0.9));
                        float heat = noise(p * 1.1 + flow + noise(p * 0.6 - flow * 0.5).yz * 0.45).x + 0.4 * noise(p * 3.3 + flow * 2.0).x;
                        float crust = smoothstep(0.1, 0.24, abs(heat)) * (isHorizontal ? 0.82 : 0.45);
                        color = mix(color + vec3(0.0, 0.26, 0.06) * smoothstep(0.06, 0.0, abs(heat)), color * vec3(0.26, 0.2, 0.4), crust);
                        glow *= 1.0 - crust * 0.6;
                    } else if (HAS_LIQUIDS && surfaceType == WATER) {
                        vec2 flow = time * (isHorizontal ? vec2(0.3, 0.22) : vec2(0.0, 2.2));
                        vec3 waves = noise(p * 1.7 + flow) + 0.5 * noise(p * 4.1 - flow.yx * vec2(1.5, -1.5));
                        vec3 rippled = normalize(normal - (u * waves.y + v * waves.z) * 0.14);
                        float reflection = pow(1.0 - max(dot(rippled, toCamera), 0.0), 3.0) * 0.6 + 0.16 * smoothstep(0.05, 0.0, abs(waves.x));
                        float glint = smoothstep(0.985, 0.995, dot(reflect(-toCamera, rippled), properties.sun.xyz));
                        color = mix(color, properties.sheen.rgb, min(reflection + glint, 0.9));
                        glow += reflection * 0.4 + glint * 0.5;
                    } else if (HAS_LIQUIDS && surfaceType == ICE) {
                        // Cracks lie below the face, so they shift as the camera moves. Light wanders through them.
                        vec2 deep = p + vec2(dot(toCamera, u), dot(toCamera, v)) * -0.45;
                        float crack = noise(deep * vec2(0.9, 0.45) + 7.0).x;
                        float light = 0.5 + 0.5 * sin(time * 1.1 + crack * 9.0 + point.y * 0.8 + point.x * 0.3);
                        float vein = smoothstep(0.03, 0.0, abs(crack)) * near, rim = pow(1.0 - max(dot(normal, toCamera), 0.0), 3.0);
                        // Horizontal ice has the full sun, and would outshine the bullets on it.
                        color *= (1.0 + crack * 0.5) * (isHorizontal ? 0.66 : 1.0);
                        color = mix(color, vec3(0.66, 0.86, 0.96), vein * 0.3 * (0.3 + light) + rim * 0.14);
                        glow += (0.1 * vein + 0.07 * max(crack + 0.3, 0.0)) * light;
                    } else if (HAS_GRAIN && surfaceType >= STONE && surfaceType <= BARK) {
                        vec2 size = surfaceType == BARK ? vec2(9.0, 1.2) : vec2(surfaceType == STONE ? 2.2 : 1.3);
                        vec3 coarse = noise(p * size), fine = noise(p * size * 4.3 + coarse.yz * 0.3);
                        // The grain changes in steps, as if chipped or painted, to suit the flat faces.
                        float chips = floor((coarse.x + 0.45 * fine.x) * 5.0 + 0.5) / 5.0;
                        color *= 1.0 + chips * (surfaceType == SOIL ? 0.2 : 0.27) * (0.4 + 0.6 * near);
                        slope = (coarse.yz * 0.11 + fine.yz * 0.05) * near * (surfaceType == SOIL ? 0.6 : 1.0);
                        // The foot of a wall is damp and dark.
                        color *= isHorizontal ? 1.0 : 0.74 + 0.26 * smoothstep(0.0, 2.2, point.y + coarse.x);
                    }
                    normal = normalize(normal - u * slope.x - v * slope.y);
                }

                vec3 lamplight(vec3 normal) {
                    vec3 point = fromCamera + fyrox_cameraData.position, light = vec3(0.0);
                    for (int lamp = 0; lamp < int(properties.air.w); lamp++) {
                        vec3 toLamp = properties.lampPlaces[lamp].xyz - point;
                        float metres = length(toLamp), falloff = max(1.0 - metres / properties.lampPlaces[lamp].w, 0.0);
                        // The light wraps past 90 degrees, because a lamp stands for a whole cluster of runes and lies in their wall.
                        light += properties.lampLights[lamp].rgb * falloff * falloff * clamp(0.55 + dot(normal, toLamp) / max(metres, 0.1), 0.0, 1.0);
                    }
                    return light * 1.5;
                }

                void main() {
                    // This normal always faces the camera, so every face is flat and has two sides.
                    vec3 normal = normalize(cross(normalize(dFdx(fromCamera)), normalize(dFdy(fromCamera))));
                    vec3 color = colorAndGlow.rgb;
                    float glow = colorAndGlow.a;
                    applySurfaceType(color, glow, normal);
                    writeSurface(color, normal, vec3(glow), HAS_GRAIN ? lamplight(normal) : vec3(0.0), properties.skyLight);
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
