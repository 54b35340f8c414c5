// Draws the sky, or the fog. atmosphere.rs fills in the two words that begin with a number sign.
(
    name: "Atmosphere",
    resources: [
        (name: "fyrox_sceneDepth", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (
            name: "properties",
            kind: PropertyGroup([
                (name: "toWorld", kind: Matrix4()),
                (name: "zenith", kind: Vector4()),
                (name: "horizon", kind: Vector4()),
                // The fog's colour, and the distance at which it hides two thirds of what is behind it.
                (name: "fog", kind: Vector4()),
                // The direction towards the sun, and the time in seconds.
                (name: "sun", kind: Vector4()),
                // The colour of the realm's runes.
                (name: "rune", kind: Vector4()),
                // Nothing, how thick the mist is, the time, and 1 if the mist has wisps.
                (name: "mood", kind: Vector4()),
                // The position of the camera.
                (name: "eye", kind: Vector4()),
            ]),
            binding: 0,
        ),
    ],
    disabled_passes: ["GBuffer", "DirectionalShadow", "SpotShadow", "PointShadow"],
    passes: [
        (
            name: "Forward",
            draw_parameters: DrawParameters(
                cull_face: None,
                color_write: ColorMask(red: true, green: true, blue: true, alpha: true),
                depth_write: false,
                depth_test: Some(#depth_test),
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

                out vec2 screenPosition;

                void main() {
                    screenPosition = vertexPosition.xy;
                    gl_Position = vec4(screenPosition * 2.0 - 1.0, 1.0, 1.0);
                }
            "#,
            fragment_shader: r#"
                #variant

                in vec2 screenPosition;
                out vec4 FragColor;

                // These are numbered as in `Sky`.
                const int MOON = 1;
                const int VAULT = 2;
                const int AURORA = 3;
                const int ECLIPSE = 4;
                // These are numbered as in `Skyline`.
                const int TOADSTOOLS = 1;
                const int GLACIERS = 2;
                const int RIBS = 3;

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

                // The colour of the air in a direction, which is both the sky's background and the colour of fog.
                vec3 airColor(vec3 direction) {
                    float sunward = dot(direction, properties.sun.xyz) * 0.5 + 0.5;
                    vec3 low = mix(properties.fog.rgb, properties.horizon.rgb, sunward * sunward * sunward);
                    return mix(low, properties.zenith.rgb, smoothstep(0.02, 0.75 + 0.25 * sunward, direction.y));
                }

                // Signed distances to Yggdrasil's wood and crown. Each fork is the last one, mirrored and shrunk.
                vec2 worldTree(vec2 p) {
                    p.x += 0.03 * sin(p.y * 7.0) + 0.012 * (noise(p * 16.0) - 0.5);
                    float wood = max(abs(p.x) - 0.05 - 0.16 * exp(-p.y * 9.0), p.y - 0.37);
                    float crown = 1.0;
                    float size = 0.19;
                    p.y -= 0.34;
                    for (int fork = 0; fork < 5; fork++) {
                        float angle = (p.x > 0.0 ? 0.68 : 0.52) - 0.03 * float(fork);
                        p.x = abs(p.x);
                        p = vec2(p.x * cos(angle) - p.y * sin(angle), p.x * sin(angle) + p.y * cos(angle));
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

                // Adds the sun, or what this kind of sky has instead: a moon, a cave's roof, an aurora or an eclipse.
                vec3 addSkyFeature(vec3 color, vec3 direction, vec2 overhead, int kind) {
                    float toSun = max(dot(direction, properties.sun.xyz), 0.0), time = properties.sun.w;
                    float fromSun = sqrt(max(1.0 - toSun * toSun, 0.0));
                    if (kind == MOON) {
                        float seas = 0.72 + 0.28 * smoothstep(0.35, 0.6, noise(overhead * 14.0));
                        return color + properties.horizon.rgb * (0.3 * pow(toSun, 18.0) + 2.2 * seas * smoothstep(0.155, 0.15, fromSun));
                    }
                    if (kind == VAULT) {
                        // The roof is rock, with light that falls through one rift in it.
                        float rock = noise(overhead * 2.2) * 0.65 + noise(overhead * 6.5) * 0.35;
                        float ore = smoothstep(0.014, 0.0, abs(rock - 0.5)) * smoothstep(0.45, 0.8, noise(overhead * 3.0 + time * 0.1));
                        vec3 roof = mix(color, properties.zenith.rgb * (0.4 + floor(rock * 7.0) * 0.4), smoothstep(0.0, 0.3, direction.y));
                        return roof + properties.rune.rgb * ore * 0.3 * smoothstep(0.1, 0.4, direction.y)
                            + properties.horizon.rgb * (0.4 * pow(toSun, 14.0) + 2.0 * smoothstep(0.07, 0.06, fromSun + (rock - 0.5) * 0.25));
                    }
                    if (kind == AURORA) {
                        for (int curtain = 0; curtain < 2; curtain++) {
                            vec2 bearing = normalize(direction.xz) * 1.6 + float(curtain) * 9.0;
                            float rise = direction.y - 0.2 - 0.17 * float(curtain) - 0.3 * noise(bearing + time * 0.05);
                            float rays = 0.45 + 0.55 * noise(bearing * 16.0 + time * 0.35);
                            float light = smoothstep(0.0, 0.025, rise) * exp(-max(rise, 0.0) * 7.0) * rays * smoothstep(0.2, 0.6, noise(bearing * 1.3 - time * 0.04));
                            color += mix(vec3(0.03, 0.5, 0.24), vec3(0.05, 0.2, 0.5), clamp(rise * 5.0, 0.0, 1.0)) * light * smoothstep(1.0, 0.85, direction.y);
                        }
                        return color;
                    }
                    if (kind == ECLIPSE) {
                        float fire = exp(-max(fromSun - 0.16, 0.0) * (16.0 + 16.0 * noise(normalize(direction - properties.sun.xyz).xz * 7.0 + time * 0.3)));
                        return mix(color + properties.horizon.rgb * 3.0 * fire * step(0.01, toSun), vec3(0.0), smoothstep(0.16, 0.156, fromSun));
                    }
                    return color + properties.horizon.rgb * (0.3 * pow(toSun, 30.0) + smoothstep(0.9988, 0.9991, toSun));
                }

                // Cuts the horizon into a number of plots. Returns the place in one, in radians from the middle of its foot, and a random number for it.
                vec3 plotOnHorizon(vec3 direction, float count, float shift) {
                    float along = (atan(direction.x, direction.z) / 6.2831853 + 0.5) * count + shift;
                    return vec3((fract(along) - 0.5) * 6.2831853 / count, direction.y, hash(vec2(mod(floor(along), count), count) * 7.3));
                }

                // The signed distance to a row of toadstools, and how brightly a spot or the gills glow there.
                vec2 toadstools(vec3 direction, float row) {
                    float count = 15.0 - 6.0 * row;
                    vec3 p = plotOnHorizon(direction, count, 0.4 * row);
                    float radius = (0.5 + 0.4 * fract(p.z * 7.0)) * 3.1416 / count, height = 0.15 + 0.1 * row + 0.14 * p.z;
                    p.x += 0.03 * sin(p.y * 6.0 + p.z * 20.0) * (1.0 - p.y / height);
                    vec2 cap = vec2(p.x, p.y - height + 0.1 * p.x * sin(p.z * 40.0)) / radius;
                    float dome = (length(cap / vec2(1.0, cap.y > 0.0 ? 0.5 : 0.13)) - 1.0) * radius * 0.4;
                    float stalk = max(abs(p.x) - radius * (0.11 + 0.25 * exp(-max(p.y, 0.0) * 12.0)), p.y - height);
                    vec2 spots = cap * vec2(3.6, 6.0) + p.z * 50.0;
                    float spot = step(0.45, hash(floor(spots))) * smoothstep(0.3, 0.24, length(fract(spots) - 0.5));
                    float gills = 0.6 + 0.4 * sin(cap.x * 60.0);
                    return vec2(min(dome, stalk), step(dome, 0.0) * (cap.y > 0.0 ? spot : gills));
                }

                // The signed distance to a row of ribs, which lean together in pairs.
                float ribs(vec3 direction, float row) {
                    float count = 19.0 - 8.0 * row;
                    vec3 p = plotOnHorizon(direction, count, 0.4 * row);
                    float radius = 2.6 / count, height = 0.22 + 0.12 * row + 0.16 * p.z;
                    float nearest = p.y - 0.06 - 0.05 * noise(normalize(direction.xz) * 5.0 + row * 11.0);
                    for (int rib = 0; rib < 3; rib++) {
                        float size = 1.0 - 0.27 * float(rib);
                        float rise = clamp(p.y / (height * size), 0.0, 1.0);
                        float across = abs(p.x) - radius * size * sqrt(1.0 - 0.93 * rise * rise);
                        nearest = min(nearest, max(abs(across) - radius * 0.11 * size * (1.0 - rise * rise), p.y - height * size));
                    }
                    return nearest;
                }

                // Two rows of far shapes line the horizon, the second before the first.
                vec3 addSkyline(vec3 color, vec3 direction) {
                    for (int index = 0; index < 2; index++) {
                        float row = float(index);
                        vec2 bearing = normalize(direction.xz) * (3.0 + 2.0 * row) + row * 11.0;
                        vec3 dark = properties.zenith.rgb * 0.7, pale = properties.horizon.rgb, shade;
                        float outside;
                        if (SKYLINE == TOADSTOOLS) {
                            vec2 shape = toadstools(direction, row);
                            outside = shape.x;
                            shade = mix(airColor(direction), dark, (0.45 + 0.4 * row) * smoothstep(0.0, 0.2, direction.y));
                            shade += properties.rune.rgb * shape.y * (0.06 + 0.1 * row);
                        } else if (SKYLINE == GLACIERS) {
                            vec3 block = plotOnHorizon(direction, 47.0 - 18.0 * row, 0.0);
                            float shelf = 0.17 - 0.07 * row + 0.04 * floor(noise(bearing) * 3.0);
                            float top = shelf + max(step(0.6, block.z) * (0.24 * block.z - 3.0 * abs(block.x)), block.x * (block.z - 0.3));
                            outside = direction.y - top;
                            float facet = 0.25 + 0.2 * row + 0.15 * step(0.0, block.x + 0.3 * (block.z - 0.5) * (top - direction.y));
                            shade = mix(airColor(direction), pale, facet * smoothstep(0.0, top, direction.y));
                        } else if (SKYLINE == RIBS) {
                            outside = ribs(direction, row);
                            shade = mix(airColor(direction), dark * 0.4, (0.45 + 0.4 * row) * smoothstep(0.0, 0.2, direction.y));
                        } else {
                            float peaks = 0.2 - 0.06 * row + 0.14 * (0.5 - abs(noise(bearing) - 0.5) * 2.0) + 0.025 * noise(bearing * 5.0);
                            outside = direction.y - peaks;
                            shade = mix(airColor(direction), dark, (0.3 + 0.22 * row) * smoothstep(0.0, peaks, direction.y));
                        }
                        color = mix(color, shade, smoothstep(0.001, -0.001, outside));
                    }
                    return color;
                }

                vec3 sky(vec3 direction) {
                    const int kind = SKY;
                    vec2 overhead = direction.xz / (abs(direction.y) + 0.22);
                    vec3 color = addSkyFeature(airColor(direction), direction, overhead, kind);
                    if (kind == VAULT) {
                        return color;
                    }
                    float toSun = max(dot(direction, properties.sun.xyz), 0.0);
                    vec2 drifting = overhead * vec2(0.9, 2.2) + properties.sun.w * 0.012;
                    float vapour = noise(drifting) * 0.62 + noise(drifting * 3.1) * 0.26 + noise(drifting * 8.3) * 0.12;
                    float cloud = smoothstep(0.54, 0.62, vapour) * (kind == AURORA ? 0.3 : 1.0);
                    // Clouds are lit at their thin edges, and dark within.
                    vec3 lit = mix(properties.fog.rgb, properties.horizon.rgb, 0.45 + 0.55 * toSun);
                    color = mix(color, mix(lit, mix(properties.zenith.rgb, lit, 0.3), smoothstep(0.58, 0.78, vapour)), cloud * 0.6);

                    vec2 stars = overhead * 60.0;
                    float star = step(0.985, hash(floor(stars))) * smoothstep(0.2, 0.0, length(fract(stars) - 0.5));
                    color += star * (1.0 - cloud) * smoothstep(0.09, 0.02, color.g) * 0.5;

                    // Yggdrasil stands in the north.
                    if (direction.z < -0.3) {
                        vec2 p = direction.xy / -direction.z * 0.8;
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
                    return addSkyline(color, direction);
                }

                void main() {
                    float depth = SKY >= 0 ? 1.0 : texture(fyrox_sceneDepth, screenPosition).r;
                    vec3 fromCamera = S_UnProject(vec3(screenPosition, depth), properties.toWorld);
                    vec3 direction = normalize(fromCamera);
                    // The target has ten bits, which would show as bands in a dark sky.
                    float dither = (hash(gl_FragCoord.xy) - 0.5) / 1000.0;
                    if (SKY >= 0) {
                        FragColor = vec4(sky(direction) + dither, 1.0);
                    } else {
                        float fogAmount = 1.0 - exp(-pow(length(fromCamera) / properties.fog.a, 1.8));
                        // Mist lies in the lowest metre or two, and creeps along.
                        vec3 position = fromCamera + properties.eye.xyz;
                        float wisps = properties.mood.w > 0.5 ? noise(position.xz * 0.22 + properties.sun.w * vec2(0.09, 0.05)) : 0.5;
                        float mist = properties.mood.y * exp(-max(position.y, 0.0) * 0.8) * smoothstep(2.0, 22.0, length(fromCamera)) * wisps * wisps * 1.1;
                        fogAmount += (1.0 - fogAmount) * min(mist, 0.7);
                        FragColor = vec4(airColor(direction) * fogAmount + dither, fogAmount);
                    }
                    // The corners are darker, which leads the eye to the middle.
                    float vignette = 0.42 * smoothstep(0.12, 0.6, dot(screenPosition - 0.5, screenPosition - 0.5));
                    FragColor = vec4(FragColor.rgb * (1.0 - vignette), FragColor.a + (1.0 - FragColor.a) * vignette);
                }
            "#,
        ),
    ],
)
