(
    name: "Atmosphere",
    resources: [
        (name: "depthTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "normalTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 1),
        (
            name: "properties",
            kind: PropertyGroup([
                (name: "toWorld", kind: Matrix4()),
                (name: "zenith", kind: Vector4()),
                (name: "horizon", kind: Vector4()),
                // The colour, and the distance at which it hides two thirds.
                (name: "fog", kind: Vector4()),
                // The direction, and the time.
                (name: "sun", kind: Vector4()),
                // The colour, and 1 while anything is outlined.
                (name: "rune", kind: Vector4()),
                // The number of the `Sky`, how thick the mist is, the time, and 1 if the mist has wisps.
                (name: "mood", kind: Vector4()),
                (name: "eye", kind: Vector4()),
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

                out vec2 screen;

                void main() {
                    screen = vertexPosition.xy;
                    gl_Position = vec4(screen * 2.0 - 1.0, 0.0, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 screen;
                out vec4 FragColor;

                float hash(vec2 p) {
                    vec3 q = fract(p.xyx * vec3(0.1371, 0.1129, 0.0977));
                    q += dot(q, q.yzx + 27.7);
                    return fract((q.x + q.y) * q.z);
                }

                float noise(vec2 p) {
                    vec2 cell = floor(p);
                    vec2 f = smoothstep(0.0, 1.0, fract(p));
                    return mix(
                        mix(hash(cell), hash(cell + vec2(1.0, 0.0)), f.x),
                        mix(hash(cell + vec2(0.0, 1.0)), hash(cell + 1.0), f.x),
                        f.y);
                }

                // The air in a direction, which is both the sky's base and the colour of fog.
                vec3 air(vec3 way) {
                    float sunward = dot(way, properties.sun.xyz) * 0.5 + 0.5;
                    vec3 low = mix(properties.fog.rgb, properties.horizon.rgb, sunward * sunward * sunward);
                    return mix(low, properties.zenith.rgb, smoothstep(0.02, 0.75 + 0.25 * sunward, way.y));
                }

                // Signed distances to Yggdrasil's wood and crown. Each fork is the last one, mirrored and shrunk.
                vec2 worldTree(vec2 p) {
                    p.x += 0.03 * sin(p.y * 7.0) + 0.012 * (noise(p * 16.0) - 0.5);
                    float wood = max(abs(p.x) - 0.05 - 0.16 * exp(-p.y * 9.0), p.y - 0.37);
                    float crown = 1.0;
                    float size = 0.19;
                    p.y -= 0.34;
                    for (int fork = 0; fork < 5; fork++) {
                        float turn = (p.x > 0.0 ? 0.68 : 0.52) - 0.03 * float(fork);
                        p.x = abs(p.x);
                        p = vec2(p.x * cos(turn) - p.y * sin(turn), p.x * sin(turn) + p.y * cos(turn));
                        float along = clamp(p.y / size, 0.0, 1.0);
                        wood = min(wood, length(p - vec2(0.0, along * size)) - size * size * (1.05 - 0.45 * along));
                        p.y -= size;
                        if (fork > 1) {
                            crown = min(crown, length(p) - size * 0.72);
                        }
                        size *= 0.76;
                    }
                    return vec2(wood, crown);
                }

                // The sun, or what has taken its place.
                vec3 heavens(vec3 color, vec3 way, vec2 overhead, int kind) {
                    float toSun = max(dot(way, properties.sun.xyz), 0.0), time = properties.sun.w;
                    float off = sqrt(max(1.0 - toSun * toSun, 0.0));
                    if (kind == 1) {
                        float seas = 0.72 + 0.28 * smoothstep(0.35, 0.6, noise(overhead * 14.0));
                        return color + properties.horizon.rgb * (0.3 * pow(toSun, 18.0) + 2.2 * seas * smoothstep(0.155, 0.15, off));
                    }
                    if (kind == 2) {
                        // Rock, with light that falls through one rift in it.
                        float rock = noise(overhead * 2.2) * 0.65 + noise(overhead * 6.5) * 0.35;
                        float ore = smoothstep(0.014, 0.0, abs(rock - 0.5)) * smoothstep(0.45, 0.8, noise(overhead * 3.0 + time * 0.1));
                        vec3 roof = mix(color, properties.zenith.rgb * (0.4 + floor(rock * 7.0) * 0.4), smoothstep(0.0, 0.3, way.y));
                        return roof + properties.rune.rgb * ore * 0.3 * smoothstep(0.1, 0.4, way.y)
                            + properties.horizon.rgb * (0.4 * pow(toSun, 14.0) + 2.0 * smoothstep(0.07, 0.06, off + (rock - 0.5) * 0.25));
                    }
                    if (kind == 3) {
                        for (int veil = 0; veil < 2; veil++) {
                            vec2 bearing = normalize(way.xz) * 1.6 + float(veil) * 9.0;
                            float rise = way.y - 0.2 - 0.17 * float(veil) - 0.3 * noise(bearing + time * 0.05);
                            float rays = 0.45 + 0.55 * noise(bearing * 16.0 + time * 0.35);
                            float light = smoothstep(0.0, 0.025, rise) * exp(-max(rise, 0.0) * 7.0) * rays * smoothstep(0.2, 0.6, noise(bearing * 1.3 - time * 0.04));
                            color += mix(vec3(0.03, 0.5, 0.24), vec3(0.05, 0.2, 0.5), clamp(rise * 5.0, 0.0, 1.0)) * light * smoothstep(1.0, 0.85, way.y);
                        }
                        return color;
                    }
                    if (kind == 4) {
                        float fire = exp(-max(off - 0.16, 0.0) * (16.0 + 16.0 * noise(normalize(way - properties.sun.xyz).xz * 7.0 + time * 0.3)));
                        return mix(color + properties.horizon.rgb * 3.0 * fire * step(0.01, toSun), vec3(0.0), smoothstep(0.16, 0.156, off));
                    }
                    return color + properties.horizon.rgb * (0.3 * pow(toSun, 30.0) + smoothstep(0.9988, 0.9991, toSun));
                }

                vec3 sky(vec3 way) {
                    int kind = int(properties.mood.x + 0.5);
                    vec2 overhead = way.xz / (abs(way.y) + 0.22);
                    vec3 color = heavens(air(way), way, overhead, kind);
                    if (kind == 2) {
                        return color;
                    }
                    float toSun = max(dot(way, properties.sun.xyz), 0.0);
                    vec2 drifting = overhead * vec2(0.9, 2.2) + properties.sun.w * 0.012;
                    float vapour = noise(drifting) * 0.62 + noise(drifting * 3.1) * 0.26 + noise(drifting * 8.3) * 0.12;
                    float cloud = smoothstep(0.54, 0.62, vapour) * (kind == 3 ? 0.3 : 1.0);
                    // Lit at their thin edges, and dark within.
                    vec3 lit = mix(properties.fog.rgb, properties.horizon.rgb, 0.45 + 0.55 * toSun);
                    color = mix(color, mix(lit, mix(properties.zenith.rgb, lit, 0.3), smoothstep(0.58, 0.78, vapour)), cloud * 0.6);

                    vec2 stars = overhead * 60.0;
                    float star = step(0.985, hash(floor(stars))) * smoothstep(0.2, 0.0, length(fract(stars) - 0.5));
                    color += star * (1.0 - cloud) * smoothstep(0.09, 0.02, color.g) * 0.5;

                    if (way.z < -0.3) {
                        vec2 p = way.xy / -way.z * 0.8;
                        vec2 tree = worldTree(p);
                        float leaves = noise(p * 38.0);
                        float crown = smoothstep(0.003, -0.003, tree.y + 0.035 * (leaves - 0.5));
                        float wood = smoothstep(0.002, -0.002, tree.x);
                        float haze = smoothstep(0.0, 0.4, p.y);
                        vec3 shade = mix(properties.zenith.rgb, properties.fog.rgb, 0.25);
                        color = mix(color, shade * (0.6 + 0.25 * leaves) + properties.rune.rgb * 0.015, crown * 0.72);
                        color = mix(color, shade * 0.5, wood * haze * 0.85 * (1.0 - 0.55 * crown));
                        vec2 lights = p * 55.0;
                        float light = step(0.93, hash(floor(lights))) * smoothstep(0.22, 0.0, length(fract(lights) - 0.5));
                        color += properties.rune.rgb * light * crown * 0.6;
                    }
                    for (int range = 0; range < 2; range++) {
                        vec2 bearing = normalize(way.xz) * (3.0 + 2.0 * float(range)) + float(range) * 11.0;
                        float peaks = 0.2 - 0.06 * float(range) + 0.14 * (0.5 - abs(noise(bearing) - 0.5) * 2.0) + 0.025 * noise(bearing * 5.0);
                        vec3 rock = mix(air(way), properties.zenith.rgb * 0.7, (0.3 + 0.22 * float(range)) * smoothstep(0.0, peaks, way.y));
                        color = mix(color, rock, smoothstep(0.001, -0.001, way.y - peaks));
                    }
                    return color;
                }

                bool isMarked(float mark) {
                    return mark > 0.05 && mark < 0.95;
                }

                // The hue of an outlined mesh that this pixel lies just outside of, and not far in front of.
                float outline(float depth) {
                    vec2 pixels = vec2(textureSize(normalTexture, 0));
                    vec2 reach = max(pixels.y / 220.0, 1.5) / pixels;
                    if (properties.rune.a > 0.5 && !isMarked(texture(normalTexture, screen).a)) {
                        for (int n = 0; n < 6; n++) {
                            vec2 beside = screen + vec2(cos(float(n) * 1.047), sin(float(n) * 1.047)) * reach;
                            vec4 mark = texelFetch(normalTexture, ivec2(clamp(beside * pixels, vec2(0.0), pixels - 1.0)), 0);
                            if (isMarked(mark.a) && texture(depthTexture, beside).r < depth + 0.0002) {
                                // As facets.shader has packed it.
                                return dot(vec3(ivec3(mark.rgb * 1023.0 + 0.5) & 3), vec3(16.0, 4.0, 1.0)) / 64.0;
                            }
                        }
                    }
                    return -1.0;
                }

                void main() {
                    float depth = texture(depthTexture, screen).r;
                    vec3 fromEye = S_UnProject(vec3(screen, depth), properties.toWorld);
                    vec3 way = normalize(fromEye);
                    // The target has ten bits, which would show as bands in a dark sky.
                    float dither = (hash(gl_FragCoord.xy) - 0.5) / 1000.0;
                    float hue = outline(depth);
                    if (hue >= 0.0) {
                        FragColor = vec4(pow(clamp(abs(fract(hue + vec3(0.0, 2.0, 1.0) / 3.0) * 6.0 - 3.0) - 1.0, 0.15, 1.0), vec3(2.2)), 1.0);
                    } else if (depth >= 1.0) {
                        FragColor = vec4(sky(way) + dither, 1.0);
                    } else {
                        float hidden = 1.0 - exp(-pow(length(fromEye) / properties.fog.a, 1.8));
                        // Mist lies in the lowest metre or two, and creeps along.
                        vec3 at = fromEye + properties.eye.xyz;
                        float wisps = properties.mood.w > 0.5 ? noise(at.xz * 0.22 + properties.sun.w * vec2(0.09, 0.05)) : 0.5;
                        float mist = properties.mood.y * exp(-max(at.y, 0.0) * 0.8) * smoothstep(2.0, 22.0, length(fromEye)) * wisps * wisps * 1.1;
                        hidden += (1.0 - hidden) * min(mist, 0.7);
                        FragColor = vec4(air(way) * hidden + dither, hidden);
                    }
                    // The corners are darker, which leads the eye to the middle.
                    float corner = 0.42 * smoothstep(0.12, 0.6, dot(screen - 0.5, screen - 0.5));
                    FragColor = vec4(FragColor.rgb * (1.0 - corner), FragColor.a + (1.0 - FragColor.a) * corner);
                }
            "#,
        ),
    ],
)
