// Draws the billboards that move with time: flames, beams, shields, slashes and pillars of light. See billboards.rs.
(
    name: "Effects",
    resources: [
        (name: "normalTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (
            name: "properties",
            kind: PropertyGroup([(name: "view", kind: Matrix4()), (name: "projection", kind: Matrix4()), (name: "time", kind: Float())]),
            binding: 0,
        ),
    ],
    passes: [
        (
            name: "Primary",
            draw_parameters: DrawParameters(
                cull_face: None,
                color_write: ColorMask(red: true, green: true, blue: true, alpha: true),
                depth_write: false,
                depth_test: Some(LessOrEqual),
                stencil_test: None,
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                blend: Some(BlendParameters(
                    func: BlendFunc(sfactor: One, dfactor: OneMinusSrcAlpha, alpha_sfactor: One, alpha_dfactor: OneMinusSrcAlpha),
                    equation: BlendEquation(rgb: Add, alpha: Add),
                )),
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 0) in vec2 corner;
                layout(location = 1) in vec4 positionAndRadius;
                // A direction, and then the kind.
                layout(location = 2) in vec4 parameters;
                layout(location = 3) in vec4 instanceColor;

                // For a shield, the point in radii. For the others, X is across in radii, and Y is along from 0 to 1.
                out vec2 local;
                flat out vec4 color;
                flat out int kind;
                // The length along Y in radii, and a number that keeps two effects from moving in step. For a slash, its arc and its progress.
                flat out vec2 shape;

                // These are numbered as in `BillboardKind`.
                const int FLAME = 31;
                const int BEAM = 32;
                const int PILLAR = 35;
                const int SLASH = 36;

                void main() {
                    kind = int(parameters.w);
                    color = instanceColor;
                    float radius = positionAndRadius.w, span = length(parameters.xyz);
                    shape = vec2(span / max(radius, 1e-3), fract(positionAndRadius.x * 0.731 + positionAndRadius.z * 1.137) * 17.0);
                    vec3 position = (properties.view * vec4(positionAndRadius.xyz, 1.0)).xyz;
                    if (kind == FLAME || kind == BEAM || kind == PILLAR) {
                        local = vec2(corner.x * (kind == BEAM ? 2.4 : kind == FLAME ? 1.5 : 1.0), corner.y * 0.5 + 0.5);
                        vec3 along = mat3(properties.view) * parameters.xyz;
                        // Seen from above, an upright flame would be a mere line, so it leans away.
                        along = kind == FLAME ? normalize(along + vec3(0.0, 0.6 * span, 0.0)) * span : along;
                        position += normalize(cross(along, position) + 1e-5) * local.x * radius + along * local.y;
                    } else if (kind == SLASH) {
                        local = corner;
                        shape = parameters.yz;
                        // It falls from right to left, and rises ahead, so that it is never seen edge on.
                        vec2 ahead = vec2(sin(parameters.x), cos(parameters.x));
                        vec3 offset = vec3(ahead.y, -0.22, -ahead.x) * local.x + vec3(ahead.x, 0.38, ahead.y) * local.y;
                        position += mat3(properties.view) * offset * radius;
                    } else {
                        local = corner * 1.1;
                        // A bubble stands before what it holds, and keeps its size on the screen.
                        float nearer = span > 0.0 ? max(1.0 - radius / length(position), 0.3) : 1.0;
                        position = (position + vec3(local * vec2(1.0, span > 0.0 ? span : 1.0) * radius, 0.0)) * nearer;
                    }
                    gl_Position = properties.projection * vec4(position, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 local;
                flat in vec4 color;
                flat in int kind;
                flat in vec2 shape;
                out vec4 FragColor;

                // These are numbered as in `BillboardKind`.
                const int FLAME = 31;
                const int BEAM = 32;
                const int BUBBLE = 33;
                const int RUNE_SHIELD = 34;
                const int SLASH = 36;

                const float TAU = 6.2831853;

                float hash(vec2 p) {
                    vec3 q = fract(p.xyx * vec3(0.1371, 0.1129, 0.0977));
                    q += dot(q, q.yzx + 27.7);
                    return fract((q.x + q.y) * q.z);
                }

                float noise(vec2 p) {
                    vec2 cell = floor(p), f = smoothstep(0.0, 1.0, fract(p));
                    return mix(mix(hash(cell), hash(cell + vec2(1.0, 0.0)), f.x), mix(hash(cell + vec2(0.0, 1.0)), hash(cell + 1.0), f.x), f.y);
                }

                float above(float threshold, float value) {
                    return clamp((value - threshold) / (fwidth(value) + 1e-4) + 0.5, 0.0, 1.0);
                }

                float distanceToSegment(vec2 point, vec2 a, vec2 b) {
                    return length(point - mix(a, b, clamp(dot(point - a, b - a) / dot(b - a, b - a), 0.0, 1.0)));
                }

                // Three flat bands of heat, to suit the flat faces of the world. `flow` tears tongues off them.
                vec4 flame(float flow) {
                    float y = local.y, x = local.x + 0.22 * y * sin(y * 6.0 - properties.time * 5.0 + shape.y);
                    float width = sqrt(min(y * 6.0 + 0.15, 1.0)) * (1.05 - 0.6 * y);
                    float heat = (1.0 - x * x / (width * width)) * (1.0 - 0.75 * y) + (flow - 0.62) * (0.25 + 1.3 * y) - smoothstep(0.8, 1.0, y);
                    vec3 body = mix(color.rgb * vec3(0.9, 0.55, 0.55), color.rgb + vec3(0.08, 0.14, 0.04), above(0.24, heat));
                    body = mix(body, mix(color.rgb, vec3(1.0, 1.0, 0.8), 0.75), above(0.56, heat));
                    float halo = max(1.0 - length(vec2(local.x / 1.5, (y - 0.35) / (y < 0.35 ? 0.35 : 0.65))), 0.0);
                    return mix(vec4(color.rgb * halo * 0.4, 0.0), vec4(body, 0.95), above(0.05, heat));
                }

                // The solid part is as wide as the beam hurts. A white core and two sparks run inside it.
                vec4 beam(float flow) {
                    float across = abs(local.x), metres = local.y * shape.x;
                    float coil = abs(abs(sin(metres * 0.22 - properties.time * 7.0)) * 1.35 - across);
                    vec4 result = vec4(color.rgb, 0.25) * 0.6 * pow(1.0 - across / 2.4, 1.5);
                    result = mix(result, vec4(color.rgb * (0.7 + 0.45 * flow), 1.0), 0.92 * above(across, 0.85 + 0.35 * flow));
                    return mix(result, vec4(1.0), max(above(across, 0.1 + 0.5 * flow), 0.6 * above(coil, 0.07)));
                }

                // A shell of six-sided plates, which is brightest at its rim.
                vec4 bubble() {
                    float fromCenter = length(local), depth = sqrt(max(1.0 - fromCenter * fromCenter, 0.0));
                    vec2 onShell = local / (0.8 + depth) * 5.5 + vec2(properties.time * 0.3, 0.0);
                    const vec2 TILE = vec2(1.0, 1.732);
                    vec2 a = mod(onShell, TILE) - TILE * 0.5, b = mod(onShell + TILE * 0.5, TILE) - TILE * 0.5;
                    vec2 inPlate = abs(dot(a, a) < dot(b, b) ? a : b);
                    float seam = smoothstep(0.4, 0.5, max(inPlate.x, dot(inPlate, TILE * 0.5)));
                    float sweep = smoothstep(0.6, 1.0, sin(local.y * 3.0 - properties.time * 2.2));
                    float light = 0.06 + pow(1.0 - depth, 2.5) * 0.8 + seam * (0.1 + 0.5 * (1.0 - depth) + 0.3 * sweep);
                    return vec4(mix(color.rgb, vec3(1.0), light * light * 0.6), 0.6) * light * above(fromCenter, 1.0);
                }

                // Twenty-four runes turn between two rims. Each is a stave with two twigs.
                vec4 runeShield() {
                    float fromCenter = length(local), around = (atan(local.y, local.x) / TAU + properties.time * 0.03) * 24.0;
                    float index = mod(floor(around), 24.0), a = hash(vec2(index, 3.0)), b = hash(vec2(index, 8.0));
                    vec2 point = vec2((fract(around) - 0.5) * 3.4, (fromCenter - 0.88) / 0.068);
                    float twigs = min(
                        distanceToSegment(point, vec2(0.0, a > 0.5 ? 1.0 : 0.1), vec2(0.7, a > 0.5 ? 0.4 : 0.8)),
                        distanceToSegment(point, vec2(0.0, b - 0.7), vec2(b > 0.5 ? -0.7 : 0.7, a - 0.4)));
                    float rune = smoothstep(0.2, 0.1, min(twigs, distanceToSegment(point, vec2(0.0, -1.0), vec2(0.0, 1.0))));
                    float rims = smoothstep(0.012, 0.004, abs(abs(fromCenter - 0.88) - 0.11));
                    float glass = (0.2 * smoothstep(0.45, 0.85, fromCenter) + 0.12 * step(0.77, fromCenter)) * smoothstep(1.1, 0.97, fromCenter);
                    return vec4(color.rgb, 0.7) * glass + vec4(mix(color.rgb, vec3(1.0), 0.5), 0.8) * max(rune, rims) * 0.8;
                }

                // It is widest just behind the blade, and has a white outer edge.
                vec4 slash() {
                    float along = atan(local.x, local.y) / shape.x + 0.5, behind = shape.y - along;
                    float width = 0.5 * sqrt(max(sin(clamp(along, 0.0, 1.0) * TAU / 2.0), 0.0)) * smoothstep(0.0, 0.1, behind) * smoothstep(1.1, 0.1, behind);
                    float depth = (1.0 - length(local)) / max(width, 1e-4);
                    float light = above(0.0, depth) * smoothstep(1.0, 0.2, depth) * (0.85 + 0.15 * sin(depth * 22.0));
                    return vec4(mix(vec3(1.0), color.rgb, smoothstep(0.05, 0.35, depth)), 0.7) * light * 0.85;
                }

                vec4 pillar(float flow) {
                    float wall = 0.16 + 0.7 * pow(abs(local.x), 5.0) * smoothstep(1.0, 0.96, abs(local.x));
                    return vec4(color.rgb, 0.5) * (wall + 0.3 * flow * flow) * pow(1.0 - local.y, 1.5);
                }

                void main() {
                    float time = properties.time;
                    vec2 flowing = kind == FLAME ? vec2(local.x * 1.7 + shape.y, local.y * 2.6 - time * 2.8)
                        : kind == BEAM ? vec2(local.x * 1.2, local.y * shape.x * 0.16 - time * 9.0)
                        : vec2(asin(clamp(local.x, -1.0, 1.0)) * 7.0 + shape.y, local.y * 2.0 - time);
                    float flow = noise(flowing) * 0.68 + noise(flowing * 2.1 + 5.0) * 0.32;
                    vec4 result = kind == FLAME ? flame(flow) : kind == BEAM ? beam(flow) : kind == BUBBLE ? bubble() : kind == RUNE_SHIELD ? runeShield() : kind == SLASH ? slash() : pillar(flow);
                    // surface.shader marks an enemy with 2/3 in the alpha of the normal texture.
                    bool isOverEnemy = abs(texelFetch(normalTexture, ivec2(gl_FragCoord.xy), 0).a - 0.667) < 0.1;
                    FragColor = result * color.a * (isOverEnemy ? 0.65 : 1.0);
                }
            "#,
        ),
    ],
)
