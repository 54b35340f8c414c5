// Makes every pixel that shows no mesh transparent, and all others opaque. See cutout.rs.
(
    name: "Cutout",
    resources: [
        (name: "depthTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
    ],
    passes: [
        (
            name: "Primary",
            draw_parameters: DrawParameters(
                cull_face: None,
                color_write: ColorMask(red: false, green: false, blue: false, alpha: true),
                depth_write: false,
                depth_test: None,
                stencil_test: None,
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                blend: None,
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 0) in vec3 vertexPosition;

                void main() {
                    gl_Position = vec4(vertexPosition.xy * 2.0 - 1.0, 0.0, 1.0);
                }
            "#,
            fragment_shader: r#"
                out vec4 FragColor;

                void main() {
                    FragColor = vec4(texelFetch(depthTexture, ivec2(gl_FragCoord.xy), 0).r < 1.0 ? 1.0 : 0.0);
                }
            "#,
        ),
    ],
)
