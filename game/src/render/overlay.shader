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
                // An arc bends round the middle of the screen, which is this far away.
                flat out float bendRadius;

                // These are numbered as in `OverlayShapeKind`.
                const int RECTANGLE = 0;

                void main() {
                    kind = int(style.z);
                    color = instanceColor;
                    halfSizeAndFill = vec3(placement.zw, style.y);
                    bendRadius = length(placement.xy);
                    // The quad is larger than the shape, to leave room for the rim, and for the bend and the point of an arc.
                    local = corner * (placement.zw + (kind == RECTANGLE ? 0.0 : 18.0));
                    vec2 point = placement.xy + local.x * vec2(cos(style.x), sin(style.x)) + local.y * vec2(-sin(style.x), cos(style.x));
                    gl_Position = vec4(point / properties.window * vec2(2.0, -2.0), 0.0, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 local;
                flat in vec3 halfSizeAndFill;
                flat in vec4 color;
                flat in int kind;
                flat in float bendRadius;
                out vec4 FragColor;

                // These are numbered as in `OverlayShapeKind`.
                const int RECTANGLE = 0;
                const int POINTED_ARC = 2;
                const int SPLIT_ARC = 3;
                const int CHEVRON = 4;
                const int FILLING_ARC = 5;

                float distanceToSegment(vec2 point, vec2 a, vec2 b) {
                    return length(point - mix(a, b, clamp(dot(point - a, b - a) / dot(b - a, b - a), 0.0, 1.0)));
                }

                // These distances are below zero inside the shape.
                float distanceToArc(vec2 size) {
                    vec2 fromMiddle = vec2(abs(local.x), bendRadius - local.y);
                    float along = atan(fromMiddle.x, fromMiddle.y) * bendRadius, outwards = length(fromMiddle) - bendRadius;
                    float arc = max(along - size.x, abs(outwards) - size.y);
                    if (kind == POINTED_ARC) {
                        return min(arc, max((along + outwards - size.y - 10.0) * 0.7071, -outwards));
                    }
                    return kind == SPLIT_ARC ? max(arc, min(size.y * 5.0, 13.0) - along) : arc;
                }

                void main() {
                    float pixelSize = length(dFdx(local));
                    if (kind == RECTANGLE) {
                        FragColor = vec4(color.rgb, 1.0) * color.a;
                        return;
                    }
                    vec2 size = halfSizeAndFill.xy, mirrored = vec2(abs(local.x), local.y);
                    vec3 body = color.rgb;
                    float gap;
                    if (kind == CHEVRON) {
                        gap = distanceToSegment(mirrored, vec2(0.0, size.y), vec2(size.x, -size.y)) - size.x * 0.28;
                    } else if (kind == FILLING_ARC) {
                        gap = distanceToArc(size);
                        bool isFull = mirrored.x < size.x * halfSizeAndFill.z;
                        body *= max(isFull ? 1.0 : 0.12, clamp(0.5 + (gap + 1.2) / pixelSize, 0.0, 1.0));
                    } else {
                        gap = distanceToArc(size);
                        // A thick arc has a white edge, which no bullet has, so that it shows in front of them.
                        body = mix(body, vec3(1.0), size.y > 2.0 ? clamp(0.5 + (gap + 1.2) / pixelSize, 0.0, 1.0) : 0.0);
                    }
                    // A dark rim makes a shape stand out against any ground and any bullet.
                    float coverage = clamp(0.5 - gap / pixelSize, 0.0, 1.0);
                    float rimCoverage = 0.9 * clamp(0.5 - (gap - min(size.y, 2.0)) / pixelSize, 0.0, 1.0);
                    FragColor = vec4(body * coverage, max(coverage, rimCoverage)) * color.a;
                }
            "#,
        ),
    ],
)
