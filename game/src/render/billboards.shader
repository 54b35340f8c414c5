// Draws bullets, sparks and every other billboard. See billboards.rs.
(
    name: "Billboards",
    resources: [
        (
            name: "properties",
            kind: PropertyGroup([(name: "view", kind: Matrix4()), (name: "projection", kind: Matrix4())]),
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
                // Three numbers whose meaning depends on the kind, and then the kind.
                layout(location = 2) in vec4 parameters;
                layout(location = 3) in vec4 instanceColor;

                out vec2 local;
                flat out vec4 color;
                flat out int kind;
                flat out float radiusOrDigit;

                // These are numbered as in `BillboardKind`.
                const int SWIRL = 1;
                const int PUCK = 2;
                const int DART = 3;
                const int GLOW = 4;
                const int FLAT_DISC = 5;
                const int FLAT_RING = 6;
                const int LINE = 7;
                const int DIGIT = 8;
                const int FLAKE = 12;

                // The quad is larger than the billboard's radius, to leave room for the halo.
                const float QUAD_SCALE = 1.7;

                void main() {
                    kind = int(parameters.w);
                    color = instanceColor;
                    local = corner * QUAD_SCALE;
                    vec4 viewPosition = properties.view * vec4(positionAndRadius.xyz, 1.0);
                    vec2 offset = local * positionAndRadius.w;
                    radiusOrDigit = kind == DIGIT ? parameters.x : positionAndRadius.w;
                    if (kind == FLAT_DISC || kind == FLAT_RING) {
                        viewPosition += properties.view * vec4(offset.x, 0.0, offset.y, 0.0);
                    } else if (kind == LINE) {
                        vec3 line = mat3(properties.view) * parameters.xyz;
                        viewPosition.xyz += normalize(cross(line, viewPosition.xyz) + 1e-5) * offset.y + line * (corner.x * 0.5 + 0.5);
                    } else if (kind == DIGIT) {
                        viewPosition.xy += offset + vec2(parameters.y * positionAndRadius.w * 1.45, 0.0);
                    } else if (kind >= FLAKE) {
                        // Flakes, puffs and flares turn on the screen.
                        offset.y *= kind == FLAKE ? 0.25 + 0.75 * abs(cos(parameters.y)) : 1.0;
                        color.rgb *= kind == FLAKE ? 0.85 + 0.25 * cos(parameters.y * 2.0) : 1.0;
                        viewPosition.xy += offset.x * vec2(cos(parameters.x), sin(parameters.x)) + offset.y * vec2(-sin(parameters.x), cos(parameters.x));
                    } else {
                        // The direction as it appears on screen, which is zero for what flies straight at the camera.
                        vec3 direction = mat3(properties.view) * parameters.xyz;
                        vec2 screenDirection = direction.xy - viewPosition.xy * direction.z / min(viewPosition.z, -0.05);
                        float screenLength = min(length(screenDirection), 1.0);
                        vec2 along = screenLength > 0.001 ? normalize(screenDirection) : vec2(0.0, 1.0);
                        if (kind == SWIRL || kind == DART || kind == GLOW) {
                            offset.x *= 1.0 + screenLength * (kind == SWIRL ? 0.0 : kind == DART ? 0.9 : 2.5);
                            offset = along * offset.x + vec2(-along.y, along.x) * offset.y;
                        } else if (kind == PUCK) {
                            offset *= vec2(1.25, 0.8);
                        }
                        viewPosition.xy += offset;
                    }
                    gl_Position = properties.projection * viewPosition;
                }
            "#,
            fragment_shader: r#"
                in vec2 local;
                flat in vec4 color;
                flat in int kind;
                flat in float radiusOrDigit;
                out vec4 FragColor;

                // These are numbered as in `BillboardKind`.
                const int SWIRL = 1;
                const int PUCK = 2;
                const int DART = 3;
                const int GLOW = 4;
                const int FLAT_DISC = 5;
                const int FLAT_RING = 6;
                const int LINE = 7;
                const int DIGIT = 8;
                const int SQUARE = 9;
                const int STAR = 10;
                const int BOLT = 11;
                const int FLAKE = 12;
                const int PUFF = 13;
                const int FLARE = 14;

                // The distance to a digit made of seven straight segments, like a rune. Each bit of a mask is a segment.
                float distanceToDigit(int number) {
                    const int SEGMENT_MASKS[10] = int[](63, 6, 91, 79, 102, 109, 125, 7, 127, 111);
                    const vec4 SEGMENTS[7] = vec4[](
                        vec4(0, 0.9, 0.4, 0), vec4(0.4, 0.45, 0, 0.45), vec4(0.4, -0.45, 0, 0.45), vec4(0, -0.9, 0.4, 0),
                        vec4(-0.4, -0.45, 0, 0.45), vec4(-0.4, 0.45, 0, 0.45), vec4(0, 0, 0.4, 0));
                    vec2 point = local + vec2((number == 1 ? 0.4 : 0.0) - local.y * 0.12, 0.0);
                    if (number > 9) {
                        return length(point + vec2(0.0, 0.9));
                    }
                    float nearest = 9.0;
                    for (int n = 0; n < 7; n++) {
                        float gap = length(max(abs(point - SEGMENTS[n].xy) - SEGMENTS[n].zw, 0.0));
                        nearest = min(nearest, (SEGMENT_MASKS[number] >> n & 1) == 1 ? gap : 9.0);
                    }
                    return nearest;
                }

                void main() {
                    float fromCenter = length(local);
                    float halo = max(1.0 - fromCenter / 1.7, 0.0);
                    if (kind == GLOW) {
                        FragColor = vec4((color.rgb * halo * halo + pow(halo, 6.0)) * color.a, 0.0);
                        return;
                    }
                    if (kind == FLAT_DISC) {
                        float coverage = smoothstep(1.1, 0.7, fromCenter) * color.a;
                        FragColor = vec4(color.rgb * coverage, coverage);
                        return;
                    }
                    if (kind == FLAT_RING) {
                        float coverage = smoothstep(0.13, 0.06, abs(fromCenter - 1.0) * radiusOrDigit) * color.a;
                        FragColor = vec4(color.rgb * coverage, coverage);
                        return;
                    }
                    if (kind == LINE) {
                        float gap = abs(local.y);
                        vec3 light = mix(vec3(1.0), color.rgb, smoothstep(0.1, 0.55, gap));
                        FragColor = vec4(light, 0.75) * smoothstep(1.7, 0.6, gap) * color.a;
                        return;
                    }
                    if (kind == DIGIT) {
                        float gap = distanceToDigit(int(radiusOrDigit + 0.5));
                        FragColor = vec4(color.rgb * smoothstep(0.24, 0.16, gap), smoothstep(0.42, 0.32, gap)) * color.a;
                        return;
                    }
                    if (kind == FLAKE) {
                        FragColor = vec4(color.rgb, 1.0) * color.a * smoothstep(1.5, 1.3, abs(local.x) * 0.9 + abs(local.y) * 1.5 + local.x * local.y * 0.5);
                        return;
                    }
                    if (kind == PUFF) {
                        FragColor = vec4(color.rgb, 1.0) * color.a * smoothstep(0.0, 0.7, halo);
                        return;
                    }
                    if (kind == FLARE) {
                        float rays = halo * 1.7 - 1.25 + 1.25 * pow(1.0 - abs(sin(3.5 * atan(local.y, local.x))), 3.0) * (0.8 + 0.2 * local.x);
                        FragColor = vec4(mix(color.rgb, vec3(1.0), rays) * smoothstep(0.0, 0.25, rays * halo * 4.0) * color.a, 0.0);
                        return;
                    }
                    // The other kinds are bullets. `shape` is 0 in the middle of a bullet and 1 on its outline.
                    vec2 mirrored = abs(local);
                    float shape = fromCenter;
                    if (kind == SWIRL) {
                        shape = fromCenter * (1.0 + 0.2 * cos(3.0 * atan(local.y, local.x) + 2.6 * fromCenter));
                    } else if (kind == PUCK) {
                        shape = max(mirrored.y * 1.15, mirrored.x + mirrored.y * 0.58);
                    } else if (kind == DART) {
                        shape = (mirrored.x + mirrored.y) * 0.85;
                    } else if (kind == SQUARE) {
                        shape = max(mirrored.x, mirrored.y) * 1.1;
                    } else if (kind == STAR) {
                        shape = fromCenter * (0.98 + 0.28 * cos(5.0 * atan(local.x, -local.y)));
                    } else if (kind == BOLT) {
                        shape = max(abs(local.x - 0.4 + 0.8 * abs(fract(local.y * 0.7 + 0.25) * 2.0 - 1.0)) * 1.5, mirrored.y * 0.75);
                    }
                    float edge = min(fwidth(shape), 0.25);
                    vec3 body = mix(vec3(1.0, 0.97, 0.95), color.rgb, smoothstep(0.25, 0.6, shape));
                    body = mix(body, color.rgb * 0.13, smoothstep(0.8 - edge * 0.5, 0.8 + edge * 0.5, shape));
                    float coverage = smoothstep(1.0 + edge * 0.5, 1.0 - edge * 0.5, shape);
                    FragColor = vec4(body * coverage + color.rgb * halo * halo * 1.3 * (1.0 - coverage), coverage) * color.a;
                }
            "#,
        ),
    ],
)
