(
    name: "Overlay",
    resources: [
        (name: "properties", kind: PropertyGroup([(name: "window", kind: Vector2())]), binding: 0),
    ],
    passes: [
        (
            name: "Primary",
            draw_parameters: DrawParameters(
                cull_face: None,
                color_write: ColorMask(red: true, green: true, blue: true, alpha: true),
                depth_write: false,
                depth_test: None,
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
                layout(location = 2) in vec4 look;
                layout(location = 3) in vec4 color;

                out vec2 at;
                flat out vec3 form;
                flat out vec4 tint;
                flat out int kind;

                void main() {
                    // Kinds are numbered as in `GlyphKind`. A quad reaches past its size, for the rim.
                    kind = int(look.z);
                    tint = color;
                    form = vec3(place.zw, look.y);
                    at = corner * (place.zw + (kind == 0 ? 0.0 : 14.0));
                    vec2 point = place.xy + at.x * vec2(cos(look.x), sin(look.x)) + at.y * vec2(-sin(look.x), cos(look.x));
                    gl_Position = vec4(point / properties.window * vec2(2.0, -2.0), 0.0, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 at;
                flat in vec3 form;
                flat in vec4 tint;
                flat in int kind;
                out vec4 FragColor;

                float fromLine(vec2 point, vec2 a, vec2 b) {
                    return length(point - mix(a, b, clamp(dot(point - a, b - a) / dot(b - a, b - a), 0.0, 1.0)));
                }

                void main() {
                    float pixel = length(dFdx(at));
                    if (kind == 0) {
                        FragColor = vec4(tint.rgb, 1.0) * tint.a;
                        return;
                    }
                    if (kind == 4) {
                        float half_width = form.x * form.z / 2.0;
                        float off = abs(length(at) - form.x + half_width) - half_width;
                        FragColor = vec4(tint.rgb, 1.0) * tint.a * clamp(0.5 - off / pixel, 0.0, 1.0);
                        return;
                    }
                    // Below zero inside the shape.
                    vec2 size = form.xy;
                    vec2 folded = vec2(abs(at.x), at.y);
                    float outside = fromLine(folded, vec2(0.0), vec2(size.x - size.y + 0.01, 0.0)) - size.y;
                    float rim = outside;
                    if (kind == 2) {
                        rim = outside = fromLine(folded, vec2(0.0, size.y), vec2(size.x, -size.y)) - size.x * 0.3;
                    } else if (kind == 3) {
                        float reach = (abs(at.x) + abs(at.y)) * 0.7071;
                        rim = reach - size.x * 0.7071 - 1.2;
                        outside = min(abs(rim + 1.2) - 1.2, reach - size.x * 0.7071 * form.z);
                    }
                    // White on a broad black rim stands out against any ground and any bullet.
                    vec3 body = mix(tint.rgb, vec3(1.0), kind == 3 ? 0.0 : smoothstep(-1.2, -2.4, outside));
                    float inside = clamp(0.5 - outside / pixel, 0.0, 1.0);
                    float backed = clamp(0.5 - (rim - min(size.y * 0.9, 5.5)) / pixel, 0.0, 1.0);
                    FragColor = vec4(body * inside, max(inside, backed)) * tint.a;
                }
            "#,
        ),
    ],
)
