// Draws bullets, sparks and every other billboard. See billboards.rs.
(
    name: "Billboards",
    resources: [
        (name: "normalTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (
            name: "properties",
            kind: PropertyGroup([(name: "view", kind: Matrix4()), (name: "projection", kind: Matrix4()), (name: "time", kind: Float())]),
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
                layout(location = 1) in vec4 positionAndRadius;
                // Three numbers whose meaning depends on the kind, and then the kind.
                layout(location = 2) in vec4 parameters;
                layout(location = 3) in vec4 instanceColor;

                out vec2 local;
                flat out vec4 color;
                flat out int kind;
                // A digit, the fill of a landing mark, the angle of a kind that turns, or else the radius.
                flat out float detail;
                // The three parameters of a label. For a bullet, the direction of its light, with X and Y as in `local`.
                flat out vec3 extra;

                // These are numbered as in `BillboardKind`.
                const int SWIRL = 1;
                const int DART = 3;
                const int GLOW = 4;
                const int FLAT_DISC = 5;
                const int FLAT_RING = 6;
                const int LINE = 7;
                const int DIGIT = 8;
                const int FLAKE = 12;
                const int LANDING_MARK = 20;
                const int HEALTH_BAR = 22;

                // The quad is larger than the billboard's radius, to leave room for the halo.
                const float QUAD_SCALE = 1.7;

                // Light comes from the sky, so a bullet overhead shows its dark underside, and one below its bright top.
                vec3 lightAt(vec3 viewPosition) {
                    float skyTowardsCamera = dot(properties.view[1].xyz, normalize(-viewPosition));
                    return normalize(vec3(-0.42, 0.7, 0.6 + 0.6 * skyTowardsCamera));
                }

                // A label has a fixed size on the screen, and nothing in the scene hides it.
                void placeLabel(vec4 viewPosition) {
                    extra = parameters.xyz;
                    if (kind == HEALTH_BAR) {
                        local.x = corner.x * (parameters.x + 0.7);
                    }
                    vec2 offset = (local + (kind == HEALTH_BAR ? vec2(0.0) : parameters.xy)) * positionAndRadius.w;
                    offset.x *= properties.projection[0][0] / properties.projection[1][1];
                    vec4 anchor = properties.projection * viewPosition;
                    gl_Position = anchor.w > 0.05 ? vec4(anchor.xy / anchor.w + offset, -0.999, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
                }

                void main() {
                    kind = int(parameters.w);
                    color = instanceColor;
                    local = corner * QUAD_SCALE;
                    vec4 viewPosition = properties.view * vec4(positionAndRadius.xyz, 1.0);
                    vec2 offset = local * positionAndRadius.w;
                    detail = kind == DIGIT || kind >= FLAKE ? parameters.x : positionAndRadius.w;
                    if (kind >= HEALTH_BAR) {
                        placeLabel(viewPosition);
                        return;
                    }
                    extra = lightAt(viewPosition.xyz);
                    // The direction on the screen of the X of `local`.
                    vec2 axis = vec2(1.0, 0.0);
                    if (kind == FLAT_DISC || kind == FLAT_RING) {
                        viewPosition += properties.view * vec4(offset.x, 0.0, offset.y, 0.0);
                    } else if (kind == LANDING_MARK) {
                        viewPosition += properties.view * vec4(offset.x, dot(offset, parameters.yz), offset.y, 0.0);
                    } else if (kind == LINE) {
                        vec3 line = mat3(properties.view) * parameters.xyz;
                        viewPosition.xyz += normalize(cross(line, viewPosition.xyz) + 1e-5) * offset.y + line * (corner.x * 0.5 + 0.5);
                    } else if (kind == DIGIT) {
                        viewPosition.xy += offset + vec2(parameters.y * positionAndRadius.w * 1.45, 0.0);
                    } else if (kind >= FLAKE) {
                        // These kinds turn on the screen.
                        offset.y *= kind == FLAKE ? 0.25 + 0.75 * abs(cos(parameters.y)) : 1.0;
                        color.rgb *= kind == FLAKE ? 0.85 + 0.25 * cos(parameters.y * 2.0) : 1.0;
                        axis = vec2(cos(parameters.x), sin(parameters.x));
                        viewPosition.xy += axis * offset.x + vec2(-axis.y, axis.x) * offset.y;
                    } else {
                        // The direction as it appears on screen, which is zero for what flies straight at the camera.
                        vec3 direction = mat3(properties.view) * parameters.xyz;
                        vec2 screenDirection = direction.xy - viewPosition.xy * direction.z / min(viewPosition.z, -0.05);
                        float screenLength = min(length(screenDirection), 1.0);
                        vec2 along = screenLength > 0.001 ? normalize(screenDirection) : vec2(0.0, 1.0);
                        if (kind == SWIRL || kind == DART || kind == GLOW) {
                            offset.x *= 1.0 + screenLength * (kind == SWIRL ? 0.0 : kind == DART ? 0.9 : 2.5);
                            axis = along;
                        }
                        viewPosition.xy += axis * offset.x + vec2(-axis.y, axis.x) * offset.y;
                    }
                    extra.xy = vec2(dot(extra.xy, axis), dot(extra.xy, vec2(-axis.y, axis.x)));
                    gl_Position = properties.projection * viewPosition;
                }
            "#,
            fragment_shader: r#"
                in vec2 local;
                flat in vec4 color;
                flat in int kind;
                flat in float detail;
                flat in vec3 extra;
                out vec4 FragColor;

                // These are numbered as in `BillboardKind`.
                const int SWIRL = 1;
                const int PUCK = 2;
                const int DART = 3;
                const int GLOW = 4;
                const int FLAT_DISC = 5;
                const int FLAT_RING = 6;
                const int LINE = 7;
                const int DIGIT = 8;
                const int CUBE = 9;
                const int STAR = 10;
                const int BOLT = 11;
                const int FLAKE = 12;
                const int PUFF = 13;
                const int SPIKED_BALL = 15;
                const int GLASS = 16;
                const int BEADED_RING = 17;
                const int CROSS = 18;
                const int RIPPLE = 19;
                const int LANDING_MARK = 20;
                const int WEAK_POINT = 21;
                const int HEALTH_BAR = 22;
                const int FLAME_ICON = 23;
                const int DROP_ICON = 24;
                const int LIGHTNING_ICON = 25;
                const int SHIELD_ICON = 26;
                const int PLUS_ICON = 27;
                const int SWORD_ICON = 28;
                const int DOT_ICON = 29;
                const int WARNING_ICON = 30;

                const float TAU = 6.2831853;
                const vec3 WHITE = vec3(1.0, 0.97, 0.95);
                const vec3 DARK = vec3(0.04, 0.05, 0.07);

                // How much of a pixel of some size is inside a shape, from its distance to the outline.
                float inside(float gap, float pixel) {
                    return clamp(0.5 - gap / pixel, 0.0, 1.0);
                }

                // Turns the point into the first of some equal sectors, which lies about +X, and mirrors it there.
                vec2 folded(float sectors) {
                    float angle = abs(fract(atan(local.y, local.x) / TAU * sectors + 0.5) - 0.5) * TAU / sectors;
                    return vec2(cos(angle), sin(angle)) * length(local);
                }

                float distanceToSegment(vec2 point, vec2 a, vec2 b) {
                    return length(point - mix(a, b, clamp(dot(point - a, b - a) / dot(b - a, b - a), 0.0, 1.0)));
                }

                // The normal of a rounded body whose outline is where `shape` reaches 1.
                vec3 rounded(vec2 outwards, float shape) {
                    shape = min(shape, 1.0);
                    return vec3(normalize(outwards + 1e-5) * shape, sqrt(1.0 - shape * shape));
                }

                // The colour of a glossy surface. Its shaded side still glows, so that it keeps its hue in the dark.
                vec3 lit(vec3 base, vec3 normal) {
                    float facing = dot(normal, extra);
                    vec3 body = base * (0.4 + 0.6 * smoothstep(-0.1, 0.72, facing) + 0.3 * smoothstep(-0.05, -0.7, facing));
                    float gloss = dot(normal, normalize(extra + vec3(0.0, 0.0, 0.6)));
                    return mix(body, WHITE, 0.3 * smoothstep(0.8, 1.0, gloss) + 0.65 * smoothstep(0.955, 0.985, gloss));
                }

                // Gives the normal of an ordinary bullet, and returns a value that is 0 in its middle and 1 on its outline.
                float ordinaryShape(float fromCenter, out vec3 normal) {
                    vec2 mirrored = abs(local);
                    float shape = fromCenter;
                    normal = rounded(local, shape);
                    if (kind == SWIRL) {
                        float arm = 3.0 * atan(local.y, local.x) + 2.6 * fromCenter;
                        shape = fromCenter * (1.0 + 0.2 * cos(arm));
                        normal = rounded(local - vec2(-local.y, local.x) * 0.9 * sin(arm), shape);
                    } else if (kind == PUCK) {
                        // A thick disc, seen from a little above.
                        shape = length(vec2(local.x / 1.25, max(mirrored.y - 0.26, 0.0) / 0.48));
                        vec2 onTop = vec2(local.x / 1.25, (local.y - 0.26) / 0.48);
                        vec3 side = normalize(vec3(onTop.x, -0.45, sqrt(max(1.0 - onTop.x * onTop.x, 0.01))));
                        normal = length(onTop) < 1.0 ? normalize(vec3(onTop * 0.3 + vec2(0.0, 0.75), 0.6)) : side;
                    } else if (kind == DART) {
                        // A fluted cone. Its outline is rounded, because a diamond is the look of a breakable bullet.
                        shape = length(local * vec2(0.9, 1.1));
                        float facet = (floor(atan(local.y, local.x) / TAU * 6.0) + 0.5) * TAU / 6.0;
                        normal = rounded(vec2(cos(facet), sin(facet)), 0.6 + 0.3 * shape);
                    } else if (kind == CUBE) {
                        // The front face lies down and to the left, so that the top and one side show.
                        vec2 onFront = local + 0.19;
                        shape = max(max(mirrored.x, mirrored.y) / 0.96, abs(local.x - local.y) / 1.54);
                        bool isFront = max(onFront.x, onFront.y) < 0.77;
                        normal = normalize(isFront ? vec3(onFront * 0.2, 1.0) : local.y > local.x ? vec3(-0.2, 0.6, 0.75) : vec3(1.0, -0.1, 0.3));
                    } else if (kind == STAR) {
                        // Each point has a ridge, with a flat face on either side.
                        float turns = atan(local.x, local.y) / TAU * 5.0, fromRidge = fract(turns + 0.5) - 0.5;
                        float face = (floor(turns + 0.5) + sign(fromRidge) * 0.85) * TAU / 5.0;
                        shape = fromCenter * cos(1.07 - abs(fromRidge) * TAU / 5.0) / 0.66;
                        normal = rounded(vec2(sin(face), cos(face)), 0.62);
                    } else if (kind == BOLT) {
                        float across = (local.x - 0.4 + 0.8 * abs(fract(local.y * 0.7 + 0.25) * 2.0 - 1.0)) * 1.5;
                        shape = max(abs(across), mirrored.y * 0.75);
                        normal = rounded(vec2(across, local.y * 0.5), shape);
                    }
                    return shape;
                }

                // Over an enemy a bullet is hollow: its edge still shows what is coming, and its middle shows the enemy.
                float hollowed(float shape) {
                    return mix(0.2, 0.8, smoothstep(0.66, 0.86, shape));
                }

                vec4 ordinaryBullet(float fromCenter, float halo, bool isOverEnemy) {
                    vec3 normal;
                    float shape = ordinaryShape(fromCenter, normal);
                    float edge = min(fwidth(shape), 0.3) + 1e-4;
                    float coverage = inside(shape - 1.0, edge);
                    if (isOverEnemy) {
                        return vec4(color.rgb, 1.0) * coverage * hollowed(shape);
                    }
                    // A thin dark edge parts a bullet from those behind it, and from a bright sky.
                    vec3 body = mix(color.rgb * 0.16, lit(color.rgb, normal), inside(shape - 1.0 + clamp(edge * 0.9, 0.035, 0.16), edge));
                    return vec4(body * coverage + color.rgb * halo * halo * 0.8 * (1.0 - coverage), coverage);
                }

                // A heavy bullet is dark inside and bright at its edge, which is the reverse of an ordinary one.
                vec4 spikedBall(float pixel, float halo) {
                    vec2 point = folded(8.0);
                    float ball = point.x - 1.0;
                    float outline = min(ball, (point.x - 1.45) * 0.45 + point.y * 0.89);
                    float light = 0.5 + 0.5 * dot(local / max(point.x, 0.01), extra.xy);
                    vec3 iron = lit(color.rgb * 0.42, rounded(local, length(local) / 0.92));
                    vec3 rim = mix(color.rgb, WHITE, 0.25 * light * light);
                    // One side of each spike is in shade.
                    rim *= ball > 0.0 && fract(atan(local.y, local.x) / TAU * 8.0) < 0.5 ? 0.7 : 1.0;
                    vec3 body = mix(rim, iron, inside(ball + max(0.12, pixel * 0.8), pixel));
                    body = mix(color.rgb * 0.08, body, inside(outline, pixel));
                    float coverage = inside(outline - clamp(pixel * 0.7, 0.07, 0.2), pixel);
                    return vec4(body * coverage + color.rgb * halo * 0.7 * (1.0 - coverage), coverage);
                }

                vec4 glass(float pixel) {
                    vec2 mirrored = abs(local);
                    float diamond = mirrored.x * 0.78 + mirrored.y * 0.63;
                    // Cracks part the shell into four shards. They close up when they would be thinner than a pixel.
                    float crack = 0.11 - pixel * 0.45 - abs(mirrored.x - mirrored.y * 0.8 + 0.07 * sin(diamond * 18.0)) * 0.78;
                    float shell = max(abs(diamond - 0.8) - clamp(pixel * 0.8, 0.1, 0.18), crack);
                    float core = diamond - 0.38;
                    vec3 shard = mix(WHITE, color.rgb, 0.3 - 0.3 * dot(sign(local), extra.xy));
                    // The shell and the core both have four faces towards the camera.
                    vec3 face = normalize(vec3(sign(local) * vec2(0.6, 0.5), 0.75));
                    vec4 result = vec4(lit(mix(color.rgb, WHITE, 0.4), face), 1.0) * 0.6 * inside(diamond - 0.8, pixel);
                    result = mix(result, vec4(color.rgb * 0.16, 1.0), inside(min(shell, core) - clamp(pixel * 0.6, 0.04, 0.14), pixel));
                    result = mix(result, vec4(shard, 1.0), inside(shell, pixel));
                    return mix(result, vec4(lit(color.rgb, face), 1.0), inside(core, pixel));
                }

                // A pale line with a dark edge, which shows against any background.
                vec4 stroke(float gap, float pixel, float whiteness) {
                    vec4 edge = vec4(color.rgb * 0.2, 1.0) * 0.75 * inside(gap - max(pixel, 0.015), pixel);
                    return mix(edge, vec4(mix(color.rgb, WHITE, whiteness), 1.0), inside(gap, pixel));
                }

                vec4 landingMark(float fromCenter, float pixel) {
                    vec4 result = vec4(color.rgb * 0.15, 1.0) * inside(fromCenter - 1.14, pixel);
                    // The inside is nearly clear, so that a mark does not hide another that it overlaps.
                    result *= mix(0.6, 0.12, inside(fromCenter - 0.88, pixel));
                    result = mix(result, vec4(color.rgb, 1.0) * 0.9, inside(fromCenter - 0.12 - 0.88 * detail, pixel));
                    vec3 rim = mix(color.rgb, WHITE, 0.15 + 0.75 * detail * detail);
                    return mix(result, vec4(rim, 1.0), inside(abs(fromCenter - 1.0) - max(0.05, pixel * 0.4), pixel));
                }

                // The distance to a digit made of seven straight segments, like a rune. Each bit of a mask is a segment.
                float distanceToDigit(int number) {
                    const int SEGMENT_MASKS[10] = int[](63, 6, 91, 79, 102, 109, 125, 7, 127, 111);
                    const vec4 SEGMENTS[7] = vec4[](
                        vec4(0, 0.9, 0.4, 0), vec4(0.4, 0.45, 0, 0.45), vec4(0.4, -0.45, 0, 0.45), vec4(0, -0.9, 0.4, 0),
                        vec4(-0.4, -0.45, 0, 0.45), vec4(-0.4, 0.45, 0, 0.45), vec4(0, 0, 0.4, 0));
                    vec2 point = local + vec2((number == 1 ? 0.2 : 0.0) - local.y * 0.12, 0.0);
                    // A 1 has a flag, or it would be a mere stroke.
                    float nearest = number == 1 ? distanceToSegment(point, vec2(0.4, 0.9), vec2(-0.1, 0.5)) : 9.0;
                    for (int n = 0; n < 7; n++) {
                        float gap = length(max(abs(point - SEGMENTS[n].xy) - SEGMENTS[n].zw, 0.0));
                        nearest = min(nearest, (SEGMENT_MASKS[number] >> n & 1) == 1 ? gap : 9.0);
                    }
                    return nearest;
                }

                // `extra` holds half of the bar's length, how full it is, and how far its pale trail reaches.
                vec4 healthBar(float pixel) {
                    float gap = max(abs(local.x) - extra.x, abs(local.y) - 1.0);
                    vec2 ends = (extra.yz * 2.0 - 1.0) * extra.x;
                    vec3 bar = mix(vec3(0.17), WHITE, inside(local.x - ends.y, pixel));
                    bar = mix(bar, color.rgb * (1.0 + 0.12 * local.y), inside(local.x - ends.x, pixel));
                    return vec4(mix(DARK, bar, inside(gap, pixel)), 1.0) * inside(gap - 0.5, pixel);
                }

                // The distance to a drop with its point upwards.
                float distanceToDrop(vec2 point, float radius, float height) {
                    vec2 side = vec2(sqrt(1.0 - radius * radius / (height * height)), radius / height);
                    point.x = abs(point.x);
                    return (point.y * side.x < point.x * side.y ? length(point) : dot(point, side)) - radius;
                }

                float distanceToIcon() {
                    vec2 mirrored = vec2(abs(local.x), local.y);
                    if (kind == FLAME_ICON) {
                        vec2 swayed = local + vec2(0.13 * sin(local.y * 4.5), 0.3);
                        float tongues = distanceToDrop(mirrored - vec2(0.5 + 0.25 * local.y, -0.32), 0.3, 0.85);
                        return max(min(distanceToDrop(swayed, 0.55, 1.35), tongues), -distanceToDrop(local + vec2(0.0, 0.6), 0.22, 0.6));
                    }
                    if (kind == DROP_ICON) {
                        return distanceToDrop(local + vec2(0.0, 0.3), 0.6, 1.3);
                    }
                    if (kind == LIGHTNING_ICON) {
                        // Two wedges, of which one is the other turned by half a turn.
                        float upper = max(max(local.y * 0.62 - local.x * 0.78 - 0.42, local.x - local.y * 0.2 - 0.12), -local.y - 0.17);
                        float lower = max(max(local.x * 0.78 - local.y * 0.62 - 0.42, local.y * 0.2 - local.x - 0.12), local.y - 0.17);
                        return max(min(upper, lower), abs(local.y) - 1.0);
                    }
                    if (kind == SHIELD_ICON) {
                        return max(length(vec2(mirrored.x + 0.6, min(local.y - 0.25, 0.0))) - 1.32, local.y + mirrored.x * 0.25 - 0.88);
                    }
                    if (kind == PLUS_ICON) {
                        return max(min(abs(local.x), abs(local.y)) - 0.27, max(abs(local.x), abs(local.y)) - 0.8);
                    }
                    if (kind == SWORD_ICON) {
                        vec2 point = vec2(abs(local.x - local.y), local.x + local.y) * 0.7071;
                        float blade = max(point.x - 0.17, max((point.x + point.y - 1.25) * 0.7071, -0.45 - point.y));
                        float hilt = min(distanceToSegment(point, vec2(0.0, -0.45), vec2(0.42, -0.45)), distanceToSegment(point, vec2(0.0, -0.45), vec2(0.0, -1.0)));
                        return min(blade, hilt - 0.1);
                    }
                    if (kind == DOT_ICON) {
                        return length(local) - 0.6;
                    }
                    return max(mirrored.x * 0.87 + local.y * 0.5 - 0.55, -local.y - 0.8);
                }

                // `extra.z` is how full a warning sign is. Any other icon with a value above 0 there stands in a circle.
                vec4 icon(float fromCenter, float pixel) {
                    float gap = distanceToIcon();
                    vec3 body = color.rgb;
                    if (kind == WARNING_ICON) {
                        float onMark = inside(min(distanceToSegment(local, vec2(0.0, 0.35), vec2(0.0, -0.12)), length(local + vec2(0.0, 0.5))) - 0.12, pixel);
                        bool isFull = local.y + 0.8 < 1.9 * extra.z;
                        body *= max(isFull ? 1.0 - onMark : max(onMark, 0.12), inside(-gap - 0.12, pixel));
                    }
                    vec4 back = vec4(DARK, 1.0) * inside(gap - 0.2, pixel);
                    if (kind != WARNING_ICON && extra.z > 0.0) {
                        back = vec4(mix(DARK, color.rgb, inside(abs(fromCenter - 1.3) - 0.1, pixel)), 1.0) * inside(fromCenter - 1.58, pixel);
                    }
                    return mix(back, vec4(body, 1.0), inside(gap, pixel));
                }

                vec4 weakPoint(float fromCenter, float pixel) {
                    vec2 point = folded(4.0);
                    float star = inside(point.y - 0.3 * (0.85 - point.x), pixel);
                    vec3 ball = mix(color.rgb * (1.0 - 0.45 * fromCenter * fromCenter), WHITE, star);
                    return vec4(ball * inside(fromCenter - 0.86, pixel), 1.0) * inside(fromCenter - 1.0, pixel);
                }

                vec4 billboard(bool isOverEnemy) {
                    float fromCenter = length(local);
                    float halo = max(1.0 - fromCenter / 1.7, 0.0);
                    // The size of a pixel, in radii. On the ground it depends on the direction.
                    float pixel = length(dFdx(local));
                    float radialPixel = fwidth(fromCenter) + 1e-4;
                    // Light adds up, so over an enemy it is dimmed, or a few hits would turn the enemy white.
                    float light = isOverEnemy ? 0.22 : 1.0;
                    if (kind <= DART || (kind >= CUBE && kind <= BOLT)) {
                        return ordinaryBullet(fromCenter, halo, isOverEnemy);
                    }
                    if (kind == SPIKED_BALL) {
                        return spikedBall(pixel, isOverEnemy ? 0.0 : halo) * (isOverEnemy ? hollowed(fromCenter * 0.9) : 1.0);
                    }
                    if (kind == GLASS) {
                        return glass(pixel) * (isOverEnemy ? 0.75 : 1.0);
                    }
                    if (kind >= HEALTH_BAR) {
                        return kind == HEALTH_BAR ? healthBar(pixel) : icon(fromCenter, pixel);
                    }
                    if (kind == BEADED_RING) {
                        float bead = length(folded(6.0) - vec2(1.0, 0.0)) - clamp(pixel * 4.0, 0.06, 0.16);
                        return stroke(min(bead, abs(fromCenter - 1.0) - max(0.01, pixel * 0.6)), pixel, 0.7);
                    }
                    if (kind == CROSS) {
                        vec2 point = folded(4.0);
                        float needle = point.y - max(clamp(pixel * 6.0, 0.08, 0.2) * (1.2 - point.x), pixel * 0.5);
                        return stroke(max(needle, abs(point.x - 0.85) - 0.35), pixel, 0.85);
                    }
                    if (kind == RIPPLE) {
                        float ring = smoothstep(0.6, 1.0, fromCenter) * inside(fromCenter - 1.0, pixel);
                        return vec4(mix(color.rgb, WHITE, pow(ring, 12.0)), 0.5) * ring * ring * light;
                    }
                    if (kind == LANDING_MARK) {
                        return landingMark(fromCenter, radialPixel);
                    }
                    if (kind == WEAK_POINT) {
                        return weakPoint(fromCenter, pixel);
                    }
                    if (kind == GLOW) {
                        return vec4(color.rgb * halo * halo + pow(halo, 6.0), 0.0) * light;
                    }
                    if (kind == FLAT_DISC) {
                        return vec4(color.rgb, 1.0) * smoothstep(1.1, 0.7, fromCenter);
                    }
                    if (kind == FLAT_RING) {
                        return vec4(color.rgb, 1.0) * smoothstep(0.13, 0.06, abs(fromCenter - 1.0) * detail) * sqrt(light);
                    }
                    if (kind == LINE) {
                        float gap = abs(local.y);
                        return vec4(mix(vec3(1.0), color.rgb, smoothstep(0.1, 0.55, gap)), 0.75) * smoothstep(1.7, 0.6, gap) * sqrt(light);
                    }
                    if (kind == DIGIT) {
                        float gap = distanceToDigit(int(detail + 0.5));
                        return vec4(color.rgb * smoothstep(0.24, 0.16, gap), smoothstep(0.42, 0.32, gap));
                    }
                    if (kind == FLAKE) {
                        return vec4(color.rgb, 1.0) * smoothstep(1.5, 1.3, abs(local.x) * 0.9 + abs(local.y) * 1.5 + local.x * local.y * 0.5);
                    }
                    if (kind == PUFF) {
                        return vec4(color.rgb, 1.0) * smoothstep(0.0, 0.7, halo) * light;
                    }
                    // The kind that is left is a flare.
                    float rays = halo * 1.7 - 1.25 + 1.25 * pow(1.0 - abs(sin(3.5 * atan(local.y, local.x))), 3.0) * (0.8 + 0.2 * local.x);
                    return vec4(mix(color.rgb, vec3(1.0), rays) * smoothstep(0.0, 0.25, rays * halo * 4.0), 0.0) * light;
                }

                void main() {
                    // surface.shader marks an enemy with 2/3 in the alpha of the normal texture.
                    bool isOverEnemy = abs(texelFetch(normalTexture, ivec2(gl_FragCoord.xy), 0).a - 0.667) < 0.1;
                    FragColor = billboard(isOverEnemy) * color.a;
                }
            "#,
        ),
    ],
)
