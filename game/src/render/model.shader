// The shader of a character's imported meshes. It takes the textures of the engine's standard materials, under the
// same names, and adds the flash and the outline. See highlight.rs.
(
    name: "Model",
    resources: [
        (name: "diffuseTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "normalTexture", kind: Texture(kind: Sampler2D, fallback: Normal), binding: 1),
        (name: "emissionTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 2),
        (name: "blendShapesStorage", kind: Texture(kind: Sampler3D, fallback: Volume), binding: 3),
        (
            name: "properties",
            kind: PropertyGroup([
                #include "highlight_properties.ron"
                (name: "diffuseColor", kind: Color(r: 255, g: 255, b: 255, a: 255)),
                (name: "emissionStrength", kind: Vector3(value: (0.0, 0.0, 0.0))),
                (name: "texCoordScale", kind: Vector2(value: (1.0, 1.0))),
            ]),
            binding: 0,
        ),
        (name: "fyrox_instanceData", kind: PropertyGroup([]), binding: 1),
        (name: "fyrox_cameraData", kind: PropertyGroup([]), binding: 2),
        (name: "fyrox_boneMatrices", kind: PropertyGroup([]), binding: 3),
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
                #include "deform.glsl"
                layout(location = 1) in vec2 vertexTexCoord;
                layout(location = 2) in vec3 vertexNormal;
                layout(location = 3) in vec4 vertexTangent;

                out vec3 fromCamera;
                out vec2 texCoord;
                out vec3 smoothNormal;
                out vec4 tangent;

                void main() {
                    mat4 bones = skin();
                    mat4 toWorld = fyrox_instanceData.worldMatrix * bones;
                    vec4 position = blendedPosition();
                    fromCamera = (toWorld * position).xyz - fyrox_cameraData.position;
                    texCoord = vertexTexCoord * properties.texCoordScale;
                    smoothNormal = mat3(toWorld) * vertexNormal;
                    tangent = vec4(mat3(toWorld) * vertexTangent.xyz, vertexTangent.w);
                    gl_Position = fyrox_instanceData.worldViewProjection * bones * position;
                }
            "#,
            fragment_shader: r#"
                const bool HAS_HIGHLIGHT = true;
                #include "write_surface.glsl"

                in vec3 fromCamera;
                in vec2 texCoord;
                in vec3 smoothNormal;
                in vec4 tangent;

                void main() {
                    vec4 color = properties.diffuseColor * texture(diffuseTexture, texCoord);
                    vec3 bump = texture(normalTexture, texCoord).xyz * 2.0 - 1.0;
                    // A mesh may have no normals, or no tangents. Every face has two sides.
                    vec3 normal = normalize(cross(normalize(dFdx(fromCamera)), normalize(dFdy(fromCamera))));
                    if (length(smoothNormal) > 0.0) {
                        normal = normalize(dot(smoothNormal, normal) < 0.0 ? -smoothNormal : smoothNormal);
                    }
                    if (length(tangent.xyz) > 0.0) {
                        vec3 along = normalize(tangent.xyz);
                        normal = normalize(mat3(along, cross(normal, along) * tangent.w, normal) * bump);
                    }
                    vec3 glow = properties.emissionStrength * texture(emissionTexture, texCoord).rgb;
                    writeSurface(color.rgb, normal, glow, vec3(0.0), 1.0);
                    if (color.a < 0.5) {
                        discard;
                    }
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
                #include "deform.glsl"

                void main() {
                    gl_Position = fyrox_instanceData.worldViewProjection * skin() * blendedPosition();
                }
            "#,
            fragment_shader: r#"
                void main() {}
            "#,
        ),
    ],
)
