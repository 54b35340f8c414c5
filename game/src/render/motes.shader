(
    name: "Motes",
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
                layout(location = 1) in vec4 place;
                layout(location = 2) in vec4 motion;
                layout(location = 3) in vec4 color;

                out vec2 at;
                flat out vec4 tint;
                flat out int kind;
                flat out float size;

                // Kinds are numbered as in `MoteKind`. A quad reaches past its radius, for the halo.
                const float REACH = 1.7;

                void main() {
                    kind = int(motion.w);
                    tint = color;
                    at = corner * REACH;
                    vec4 centre = properties.view * vec4(place.xyz, 1.0);
                    vec2 offset = at * place.w;
                    size = kind == 8 ? motion.x : place.w;
                    if (kind == 5 || kind == 6) {
                        centre += properties.view * vec4(offset.x, 0.0, offset.y, 0.0);
                    } else if (kind == 7) {
                        vec3 line = mat3(properties.view) * motion.xyz;
                        centre.xyz += normalize(cross(line, centre.xyz) + 1e-5) * offset.y + line * (corner.x * 0.5 + 0.5);
                    } else if (kind == 8) {
                        centre.xy += offset + vec2(motion.y * place.w * 1.45, 0.0);
                    } else if (kind >= 12) {
                        offset.y *= kind == 12 ? 0.25 + 0.75 * abs(cos(motion.y)) : 1.0;
                        tint.rgb *= kind == 12 ? 0.85 + 0.25 * cos(motion.y * 2.0) : 1.0;
                        centre.xy += offset.x * vec2(cos(motion.x), sin(motion.x)) + offset.y * vec2(-sin(motion.x), cos(motion.x));
                    } else {
                        // The heading as the eye sees it: nothing, for what comes straight on.
                        vec3 heading = mat3(properties.view) * motion.xyz;
                        vec2 across = heading.xy - centre.xy * heading.z / min(centre.z, -0.05);
                        float seen = min(length(across), 1.0);
                        vec2 along = seen > 0.001 ? normalize(across) : vec2(0.0, 1.0);
                        if (kind == 1 || kind == 3 || kind == 4) {
                            offset.x *= 1.0 + seen * (kind == 1 ? 0.0 : kind == 3 ? 0.9 : 2.5);
                            offset = along * offset.x + vec2(-along.y, along.x) * offset.y;
                        } else if (kind == 2) {
                            offset *= vec2(1.25, 0.8);
                        }
                        centre.xy += offset;
                    }
                    gl_Position = properties.projection * centre;
                }
            "#,
            fragment_shader: r#"
                in vec2 at;
                flat in vec4 tint;
                flat in int kind;
                flat in float size;
                out vec4 FragColor;

                // The distance to a digit cut in straight strokes, as runes are. Each bit is one of seven.
                float digit(int number) {
                    const int CUTS[10] = int[](63, 6, 91, 79, 102, 109, 125, 7, 127, 111);
                    const vec4 STROKES[7] = vec4[](
                        vec4(0, 0.9, 0.4, 0), vec4(0.4, 0.45, 0, 0.45), vec4(0.4, -0.45, 0, 0.45), vec4(0, -0.9, 0.4, 0),
                        vec4(-0.4, -0.45, 0, 0.45), vec4(-0.4, 0.45, 0, 0.45), vec4(0, 0, 0.4, 0));
                    vec2 point = at + vec2((number == 1 ? 0.4 : 0.0) - at.y * 0.12, 0.0);
                    if (number > 9) {
                        return length(point + vec2(0.0, 0.9));
                    }
                    float nearest = 9.0;
                    for (int n = 0; n < 7; n++) {
                        float off = length(max(abs(point - STROKES[n].xy) - STROKES[n].zw, 0.0));
                        nearest = min(nearest, (CUTS[number] >> n & 1) == 1 ? off : 9.0);
                    }
                    return nearest;
                }

                void main() {
                    float fromCentre = length(at);
                    float halo = max(1.0 - fromCentre / 1.7, 0.0);
                    if (kind == 4) {
                        FragColor = vec4((tint.rgb * halo * halo + pow(halo, 6.0)) * tint.a, 0.0);
                        return;
                    }
                    if (kind == 5) {
                        float cover = smoothstep(1.1, 0.7, fromCentre) * tint.a;
                        FragColor = vec4(tint.rgb * cover, cover);
                        return;
                    }
                    if (kind == 6) {
                        float cover = smoothstep(0.13, 0.06, abs(fromCentre - 1.0) * size) * tint.a;
                        FragColor = vec4(tint.rgb * cover, cover);
                        return;
                    }
                    if (kind == 7) {
                        float off = abs(at.y);
                        vec3 light = mix(vec3(1.0), tint.rgb, smoothstep(0.1, 0.55, off));
                        FragColor = vec4(light, 0.75) * smoothstep(1.7, 0.6, off) * tint.a;
                        return;
                    }
                    if (kind == 8) {
                        float off = digit(int(size + 0.5));
                        FragColor = vec4(tint.rgb * smoothstep(0.24, 0.16, off), smoothstep(0.42, 0.32, off)) * tint.a;
                        return;
                    }
                    if (kind == 12) {
                        FragColor = vec4(tint.rgb, 1.0) * tint.a * smoothstep(1.5, 1.3, abs(at.x) * 0.9 + abs(at.y) * 1.5 + at.x * at.y * 0.5);
                        return;
                    }
                    if (kind == 13) {
                        FragColor = vec4(tint.rgb, 1.0) * tint.a * smoothstep(0.0, 0.7, halo);
                        return;
                    }
                    if (kind == 14) {
                        float rays = halo * 1.7 - 1.25 + 1.25 * pow(1.0 - abs(sin(3.5 * atan(at.y, at.x))), 3.0) * (0.8 + 0.2 * at.x);
                        FragColor = vec4(mix(tint.rgb, vec3(1.0), rays) * smoothstep(0.0, 0.25, rays * halo * 4.0) * tint.a, 0.0);
                        return;
                    }
                    // 1 on the outline of the bullet's shape.
                    vec2 a = abs(at);
                    float shape = fromCentre;
                    if (kind == 1) {
                        shape = fromCentre * (1.0 + 0.2 * cos(3.0 * atan(at.y, at.x) + 2.6 * fromCentre));
                    } else if (kind == 2) {
                        shape = max(a.y * 1.15, a.x + a.y * 0.58);
                    } else if (kind == 3) {
                        shape = (a.x + a.y) * 0.85;
                    } else if (kind == 9) {
                        shape = max(a.x, a.y) * 1.1;
                    } else if (kind == 10) {
                        shape = fromCentre * (0.98 + 0.28 * cos(5.0 * atan(at.x, -at.y)));
                    } else if (kind == 11) {
                        shape = max(abs(at.x - 0.4 + 0.8 * abs(fract(at.y * 0.7 + 0.25) * 2.0 - 1.0)) * 1.5, a.y * 0.75);
                    }
                    float edge = min(fwidth(shape), 0.25);
                    vec3 body = mix(vec3(1.0, 0.97, 0.95), tint.rgb, smoothstep(0.25, 0.6, shape));
                    body = mix(body, tint.rgb * 0.13, smoothstep(0.8 - edge * 0.5, 0.8 + edge * 0.5, shape));
                    float cover = smoothstep(1.0 + edge * 0.5, 1.0 - edge * 0.5, shape);
                    FragColor = vec4(body * cover + tint.rgb * halo * halo * 1.3 * (1.0 - cover), cover) * tint.a;
                }
            "#,
        ),
    ],
)
