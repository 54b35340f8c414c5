(
    name: "Facets",
    resources: [
        (
            name: "properties",
            kind: PropertyGroup([
                (name: "flash", kind: Vector4(value: (0.0, 0.0, 0.0, 0.0))),
                // A hue from 0 to 1, which the atmosphere's pass draws round the mesh; below 0 for none.
                (name: "outline", kind: Float(value: -1.0)),
                // The time, for bands of light that run over it; 0 for none.
                (name: "shimmer", kind: Float(value: 0.0)),
                (name: "skyLight", kind: Float(value: 1.0)),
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
                layout(location = 1) in vec4 vertexTint;

                out vec3 fromEye;
                out vec4 tint;

                void main() {
                    vec4 position = vec4(vertexPosition, 1.0);
                    fromEye = (fyrox_instanceData.worldMatrix * position).xyz - fyrox_cameraData.position;
                    tint = vertexTint;
                    gl_Position = fyrox_instanceData.worldViewProjection * position;
                }
            "#,
            fragment_shader: r#"
                layout(location = 0) out vec4 outColor;
                layout(location = 1) out vec4 outNormal;
                layout(location = 2) out vec4 outAmbient;
                layout(location = 3) out vec4 outMaterial;
                layout(location = 4) out uint outDecalMask;

                in vec3 fromEye;
                in vec4 tint;

                void main() {
                    // Always faces the eye, so every face is flat and has two sides.
                    vec3 normal = normalize(cross(normalize(dFdx(fromEye)), normalize(dFdy(fromEye))));
                    // The engine's ambient light has no direction; this keeps facets apart in shade.
                    float fromSky = 0.13 + 0.11 * normal.y + 0.05 * normal.x - 0.03 * normal.z;
                    float band = sin(gl_FragCoord.y * 0.12 + gl_FragCoord.x * 0.05 - properties.shimmer * 9.0);
                    float flash = properties.shimmer > 0.0 ? 0.65 + 0.3 * band : properties.flash.a;
                    outColor = vec4(mix(tint.rgb, properties.flash.rgb, flash), 1.0);
                    outNormal = vec4(normal * 0.5 + 0.5, 1.0);
                    if (properties.outline >= 0.0) {
                        // The target has ten bits a channel, but two of alpha. So alpha only marks the mesh,
                        // and the hue takes the two lowest bits of each of the others.
                        ivec3 hue = (ivec3(int(properties.outline * 64.0 + 0.5)) >> ivec3(4, 2, 0)) & 3;
                        outNormal = vec4(vec3(ivec3(outNormal.rgb * 255.0 + 0.5) * 4 + hue) / 1023.0, 1.0 / 3.0);
                    }
                    outAmbient = vec4(vec3(0.8, 0.9, 1.0) * fromSky * properties.skyLight + max(tint.a, flash), 1.0);
                    outMaterial = vec4(0.0, 1.0, 1.0, 1.0);
                    outDecalMask = 0u;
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
