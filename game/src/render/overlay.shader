// Draws the flat shapes of the threat ring and the frame graph. See overlay.rs.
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
                // The position, and half of the size.
                layout(location = 1) in vec4 placement;
                // The angle, the fill and the kind.
                layout(location = 2) in vec4 style;
                layout(location = 3) in vec4 instanceColor;

                out vec2 local;
                flat out vec3 halfSizeAndFill;
                flat out vec4 color;
                flat out int kind;

                // These are numbered as in `OverlayShapeKind`.
                const int RECTANGLE = 0;

                void main() {
                    kind = int(style.z);
                    color = instanceColor;
                    halfSizeAndFill = vec3(placement.zw, style.y);
                    // The quad is larger than the shape, to leave room for the rim.
                    local = corner * (placement.zw + (kind == RECTANGLE ? 0.0 : 14.0));
                    vec2 point = placement.xy + local.x * vec2(cos(style.x), sin(style.x)) + local.y * vec2(-sin(style.x), cos(style.x));
                    gl_Position = vec4(point / properties.window * vec2(2.0, -2.0), 0.0, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 local;
                flat in vec3 halfSizeAndFill;
                flat in vec4 color;
                flat in int kind;
                out vec4 FragColor;

                // These are numbered as in `OverlayShapeKind`.
                const int RECTANGLE = 0;
                const int CHEVRON = 2;
                const int DIAMOND = 3;
                const int RING = 4;
                const int DROP = 5;

                float distanceToSegment(vec2 point, vec2 a, vec2 b) {
                    return length(point - mix(a, b, clamp(dot(point - a, b - a) / dot(b - a, b - a), 0.0, 1.0)));
                }

                void main() {
                    float pixelSize = length(dFdx(local));
                    if (kind == RECTANGLE) {
                        FragColor = vec4(color.rgb, 1.0) * color.a;
                        return;
                    }
                    if (kind == RING) {
                        float halfWidth = halfSizeAndFill.x * halfSizeAndFill.z / 2.0;
                        float distanceToRing = abs(length(local) - halfSizeAndFill.x + halfWidth) - halfWidth;
                        FragColor = vec4(color.rgb, 1.0) * color.a * clamp(0.5 - distanceToRing / pixelSize, 0.0, 1.0);
                        return;
                    }
                    // These distances are below zero inside the shape. It is a pill unless its kind says otherwise.
                    vec2 size = halfSizeAndFill.xy;
                    vec2 mirrored = vec2(abs(local.x), local.y);
                    float distanceToShape = distanceToSegment(mirrored, vec2(0.0), vec2(size.x - size.y + 0.01, 0.0)) - size.y;
                    float distanceToRim = distanceToShape;
                    if (kind == CHEVRON) {
                        distanceToRim = distanceToShape = distanceToSegment(mirrored, vec2(0.0, size.y), vec2(size.x, -size.y)) - size.x * 0.3;
                    } else if (kind == DIAMOND) {
                        float diagonal = (abs(local.x) + abs(local.y)) * 0.7071;
                        distanceToRim = diagonal - size.x * 0.7071 - 1.2;
                        distanceToShape = min(abs(distanceToRim + 1.2) - 1.2, diagonal - size.x * 0.7071 * halfSizeAndFill.z);
                    } else if (kind == DROP) {
                        float shaft = distanceToSegment(mirrored, vec2(0.0, -0.5) * size, vec2(0.0, 0.5) * size);
                        float head = distanceToSegment(mirrored, vec2(0.42, 0.05) * size, vec2(0.0, 0.5) * size);
                        float arrow = size.x > 8.0 ? min(shaft, head) - 1.2 - size.x * 0.08 : size.x;
                        distanceToShape = min(arrow, abs(length(local) - size.x) - min(size.x * 0.3, 1.7));
                        distanceToRim = length(local) - size.x;
                    }
                    // White on a broad black rim stands out against any ground and any bullet.
                    vec3 body = mix(color.rgb, vec3(1.0), kind == DIAMOND ? 0.0 : smoothstep(-1.2, -2.4, distanceToShape));
                    float coverage = clamp(0.5 - distanceToShape / pixelSize, 0.0, 1.0);
                    float rimCoverage = clamp(0.5 - (distanceToRim - min(size.y * 0.9, 5.5)) / pixelSize, 0.0, 1.0);
                    FragColor = vec4(body * coverage, max(coverage, rimCoverage)) * color.a;
                }
            "#,
        ),
    ],
)
