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
                // A digit, the fill of a landing mark, the angle of a kind that turns, or else the radius.
                flat out float detail;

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
                const int LANDING_MARK = 20;

                // The quad is larger than the billboard's radius, to leave room for the halo.
                const float QUAD_SCALE = 1.7;

                void main() {
                    kind = int(parameters.w);
                    color = instanceColor;
                    local = corner * QUAD_SCALE;
                    vec4 viewPosition = properties.view * vec4(positionAndRadius.xyz, 1.0);
                    vec2 offset = local * positionAndRadius.w;
                    detail = kind == DIGIT || kind >= FLAKE ? parameters.x : positionAndRadius.w;
                    if (kind == FLAT_DISC || kind == FLAT_RING) {
                        viewPosition += properties.view * vec4(offset.x, 0.0, offset.y, 0.0);
                    } else if (kind == LANDING_MARK) {
                        viewPosition += properties.view * vec4(offset.x, dot(offset, parameters.yz), offset.y, 0.0);
                    } else if (kind == LINE) {
                        vec3 line = mat3(properties.view) * parameters.xyz;
                        viewPosition.xyz += normalize(cross(line, viewPosition.xyz) + 1e-5) * offset.y + line * (corner.x * 0.5 + 0.5);
                    } else if (kind == DIGIT) {
                        viewPosition.xy += offset + vec2(parameters.y * positionAndRadius.w * 1.45, 0.0);
                    } else if (kind >= FLAKE) {
                        // These kinds turn on the screen.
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
                flat in float detail;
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
                const int SPIKED_BALL = 15;
                const int GLASS = 16;
                const int BEADED_RING = 17;
                const int CROSS = 18;
                const int RIPPLE = 19;
                const int LANDING_MARK = 20;

                const float TAU = 6.2831853;
                const vec3 WHITE = vec3(1.0, 0.97, 0.95);

                // How much of a pixel of some size is inside a shape, from its distance to the outline.
                float inside(float gap, float pixel) {
                    return clamp(0.5 - gap / pixel, 0.0, 1.0);
                }

                // Turns the point into the first of some equal sectors, which lies about +X, and mirrors it there.
                vec2 folded(float sectors) {
                    float angle = abs(fract(atan(local.y, local.x) / TAU * sectors + 0.5) - 0.5) * TAU / sectors;
                    return vec2(cos(angle), sin(angle)) * length(local);
                }

                // A heavy bullet is dark inside and bright at its edge, which is the reverse of an ordinary one.
                vec4 spikedBall(float pixel, float halo) {
                    vec2 point = folded(8.0);
                    float ball = point.x - 1.0;
                    float outline = min(ball, (point.x - 1.45) * 0.45 + point.y * 0.89);
                    // Its eight facets are lit from the top of the screen, however it has turned.
                    float facet = (floor(atan(local.y, local.x) / TAU * 8.0 + 0.5)) * TAU / 8.0 + detail;
                    float light = 0.5 + 0.5 * sin(facet - 0.5);
                    vec3 iron = color.rgb * (point.x < 0.42 ? 0.1 : 0.12 + 0.42 * light * light);
                    iron = mix(iron, color.rgb, inside(abs(point.x - 0.42) - 0.03, pixel) * 0.8);
                    vec3 rim = mix(color.rgb, WHITE, 0.45 * light * light);
                    // One side of each spike is in shade.
                    rim *= ball > 0.0 && fract(atan(local.y, local.x) / TAU * 8.0) < 0.5 ? 0.7 : 1.0;
                    vec3 body = mix(rim, iron, inside(ball + max(0.12, pixel * 0.8), pixel));
                    body = mix(color.rgb * 0.08, body, inside(outline, pixel));
                    float coverage = inside(outline - clamp(pixel * 0.7, 0.07, 0.2), pixel);
                    return vec4(body * coverage + color.rgb * halo * 0.7 * (1.0 - coverage), coverage);
                }

                vec4 glass(float pixel) {
                    vec2 mirrored = abs(local);
                    float diamond = mirrored.x * 0.78 + mirrored.y * 0.63;
                    // Cracks part the shell into four shards. They close up when they would be thinner than a pixel.
                    float crack = 0.11 - pixel * 0.45 - abs(mirrored.x - mirrored.y * 0.8 + 0.07 * sin(diamond * 18.0)) * 0.78;
                    float shell = max(abs(diamond - 0.8) - clamp(pixel * 0.8, 0.1, 0.18), crack);
                    float core = diamond - 0.3;
                    vec3 shard = mix(WHITE, color.rgb, local.x * local.y > 0.0 ? 0.35 : 0.04);
                    vec4 result = vec4(color.rgb, 1.0) * 0.3 * inside(diamond - 0.8, pixel);
                    result = mix(result, vec4(color.rgb * 0.16, 1.0), inside(min(shell, core) - clamp(pixel * 0.6, 0.04, 0.14), pixel));
                    result = mix(result, vec4(shard, 1.0), inside(shell, pixel));
                    return mix(result, vec4(color.rgb, 1.0), inside(core, pixel));
                }

                // A pale line with a dark edge, which shows against any background.
                vec4 stroke(float gap, float pixel, float whiteness) {
                    vec4 edge = vec4(color.rgb * 0.2, 1.0) * 0.75 * inside(gap - max(pixel, 0.015), pixel);
                    return mix(edge, vec4(mix(color.rgb, WHITE, whiteness), 1.0), inside(gap, pixel));
                }

                vec4 landingMark(float fromCenter, float pixel) {
                    vec4 result = vec4(color.rgb * 0.15, 1.0) * inside(fromCenter - 1.14, pixel);
                    // The inside is nearly clear, so that a mark does not hide another that it overlaps.
                    result *= mix(0.6, 0.12, inside(fromCenter - 0.88, pixel));
                    result = mix(result, vec4(color.rgb, 1.0) * 0.9, inside(fromCenter - 0.12 - 0.88 * detail, pixel));
                    vec3 rim = mix(color.rgb, WHITE, 0.15 + 0.75 * detail * detail);
                    return mix(result, vec4(rim, 1.0), inside(abs(fromCenter - 1.0) - max(0.05, pixel * 0.4), pixel));
                }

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
                    // The size of a pixel, in radii. On the ground it depends on the direction.
                    float pixel = length(dFdx(local));
                    float radialPixel = fwidth(fromCenter) + 1e-4;
                    if (kind >= SPIKED_BALL) {
                        if (kind == SPIKED_BALL) {
                            FragColor = spikedBall(pixel, halo);
                        } else if (kind == GLASS) {
                            FragColor = glass(pixel);
                        } else if (kind == BEADED_RING) {
                            float bead = length(folded(6.0) - vec2(1.0, 0.0)) - clamp(pixel * 4.0, 0.06, 0.16);
                            FragColor = stroke(min(bead, abs(fromCenter - 1.0) - max(0.01, pixel * 0.6)), pixel, 0.7);
                        } else if (kind == CROSS) {
                            vec2 point = folded(4.0);
                            float needle = point.y - max(clamp(pixel * 6.0, 0.08, 0.2) * (1.2 - point.x), pixel * 0.5);
                            FragColor = stroke(max(needle, abs(point.x - 0.85) - 0.35), pixel, 0.85);
                        } else if (kind == RIPPLE) {
                            float light = smoothstep(0.6, 1.0, fromCenter) * inside(fromCenter - 1.0, pixel);
                            FragColor = vec4(mix(color.rgb, WHITE, pow(light, 12.0)), 0.5) * light * light;
                        } else {
                            FragColor = landingMark(fromCenter, radialPixel);
                        }
                        FragColor *= color.a;
                        return;
                    }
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
                        float coverage = smoothstep(0.13, 0.06, abs(fromCenter - 1.0) * detail) * color.a;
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
                        float gap = distanceToDigit(int(detail + 0.5));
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
                    // The other kinds are ordinary bullets. `shape` is 0 in the middle of a bullet and 1 on its outline.
                    vec2 mirrored = abs(local);
                    float shape = fromCenter;
                    if (kind == SWIRL) {
                        shape = fromCenter * (1.0 + 0.2 * cos(3.0 * atan(local.y, local.x) + 2.6 * fromCenter));
                    } else if (kind == PUCK) {
                        shape = max(mirrored.y * 1.15, mirrored.x + mirrored.y * 0.58);
                    } else if (kind == DART) {
                        // It is rounded, because a diamond is the look of a breakable bullet.
                        shape = length(local * vec2(0.9, 1.1));
                    } else if (kind == SQUARE) {
                        shape = max(mirrored.x, mirrored.y) * 1.1;
                    } else if (kind == STAR) {
                        shape = fromCenter * (0.98 + 0.28 * cos(5.0 * atan(local.x, -local.y)));
                    } else if (kind == BOLT) {
                        shape = max(abs(local.x - 0.4 + 0.8 * abs(fract(local.y * 0.7 + 0.25) * 2.0 - 1.0)) * 1.5, mirrored.y * 0.75);
                    }
                    float edge = min(fwidth(shape), 0.25);
                    vec3 body = mix(WHITE, color.rgb, smoothstep(0.25, 0.6, shape));
                    body = mix(body, color.rgb * 0.13, smoothstep(0.8 - edge * 0.5, 0.8 + edge * 0.5, shape));
                    float coverage = smoothstep(1.0 + edge * 0.5, 1.0 - edge * 0.5, shape);
                    FragColor = vec4(body * coverage + color.rgb * halo * halo * 1.3 * (1.0 - coverage), coverage) * color.a;
                }
            "#,
        ),
    ],
)
