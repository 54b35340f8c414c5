// Draws a bright line with a dark edge round every marked mesh. See outlines.rs.
(
    name: "Outlines",
    resources: [
        (name: "depthTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "normalTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 1),
        (
            name: "properties",
            kind: PropertyGroup([
                // 1 to cover the screen, or 0 to draw nothing.
                (name: "quadSize", kind: Float(value: 0.0)),
                (name: "zNear", kind: Float(value: 0.0)),
                (name: "zFar", kind: Float(value: 0.0)),
                (name: "fogDistance", kind: Float(value: 0.0)),
            ]),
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
                layout(location = 0) in vec3 vertexPosition;

                void main() {
                    gl_Position = vec4((vertexPosition.xy * 2.0 - 1.0) * properties.quadSize, 0.0, 1.0);
                }
            "#,
            fragment_shader: r#"
                out vec4 FragColor;

                // surface.shader writes this in place of a hue for an enemy that has no colour of its own.
                const int NO_HUE = 63;
                const vec3 PALE = vec3(1.0, 0.98, 0.92);
                const vec2 DIRECTIONS[8] = vec2[](
                    vec2(1, 0), vec2(0.707, 0.707), vec2(0, 1), vec2(-0.707, 0.707),
                    vec2(-1, 0), vec2(-0.707, -0.707), vec2(0, -1), vec2(0.707, -0.707));

                ivec2 pixelAt(vec2 offset) {
                    return clamp(ivec2(gl_FragCoord.xy + offset), ivec2(0), textureSize(normalTexture, 0) - 1);
                }

                // surface.shader marks an outlined mesh in the alpha of the normal texture.
                bool isMarked(ivec2 pixel) {
                    return abs(texelFetch(normalTexture, pixel, 0).a - 0.5) < 0.45;
                }

                float metresTo(ivec2 pixel) {
                    float depth = texelFetch(depthTexture, pixel, 0).r;
                    return properties.zNear * properties.zFar / mix(properties.zFar, properties.zNear, depth);
                }

                // Counts the marked pixels on a circle round this one that are nearer than some metres, and gives the last.
                float countMarked(float radius, float maxMetres, inout ivec2 marked) {
                    float count = 0.0;
                    for (int n = 0; n < 8; n++) {
                        ivec2 pixel = pixelAt(DIRECTIONS[n] * radius);
                        if (isMarked(pixel) && metresTo(pixel) < maxMetres) {
                            count += 1.0;
                            marked = pixel;
                        }
                    }
                    return count;
                }

                void main() {
                    ivec2 here = pixelAt(vec2(0.0)), marked = here;
                    float width = max(float(textureSize(normalTexture, 0).y) / 450.0, 1.0);
                    // What stands in front of a mesh is not drawn over. A marked mesh is, but only by one that is well in
                    // front of it, so that enemies that overlap can be told apart.
                    float maxMetres = metresTo(here) + (isMarked(here) ? -1.4 : 0.5);
                    float outer = countMarked(width * 2.0, maxMetres, marked);
                    if (outer == 0.0) {
                        discard;
                    }
                    float inner = countMarked(width, maxMetres, marked), metres = metresTo(marked);
                    // surface.shader packs the hue into the two lowest bits of each channel.
                    ivec3 bits = ivec3(texelFetch(normalTexture, marked, 0).rgb * 1023.0 + 0.5) & 3;
                    int hue = bits.r * 16 + bits.g * 4 + bits.b;
                    vec3 color = clamp(abs(fract(float(hue) / 63.0 + vec3(0.0, 2.0, 1.0) / 3.0) * 6.0 - 3.0) - 1.0, 0.15, 1.0);
                    // A coloured line is wider than a pale one.
                    vec4 line = hue == NO_HUE ? vec4(PALE, 1.0) * min(inner * 0.6, 0.95) : vec4(color, 1.0) * min(inner + (outer - 1.0) * 0.5, 1.0);
                    FragColor = line + vec4(0.02, 0.02, 0.03, 1.0) * min(outer * 0.45, 0.85) * (1.0 - line.a);
                    FragColor *= 1.0 - smoothstep(0.9, 1.5, metres / properties.fogDistance);
                }
            "#,
        ),
    ],
)
