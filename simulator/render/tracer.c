/* A small ray tracer for things on a table. The table is z = 0 and a die's edge is about 1.
   The structs mirror those of tracer.py. Colours are linear, in OpenCV's order. */
#include <math.h>
#include <stdint.h>

#define MOST 96 /* things in a scene */
#define TILE 16
#define DECAL 96
#define FAR 1e9f

typedef struct { float x, y, z; } V;

typedef struct {
    V at, axes[3], half;
    float round_shape, bevel, cut; /* a box cut by a sphere, or a cylinder with a hole, of radius `cut` */
    V colour, vein;
    float grain, grain_size, gloss, polish, glint, ghosts, clear, decal, decal_faces, stamp, stamp_faces;
    float pip_size, ace_size, spread, six_spread, six_gap, pairs_spread, level_pair, lie, dimple, wear, ring;
    V ink[6];
} Thing;

typedef struct {
    V eye, right, down, ahead;
    float focal, centre_x, centre_y;
    V lamp[2], lamp_colour[2], ambient, window;
    float softness, window_size, window_glare, texel, table_gloss, exposure;
} Stage;

typedef struct {
    const Stage *stage;
    const Thing *things;
    const uint8_t *cloth, *decals;
    int cloth_size;
    float reach[MOST];
} World;

typedef struct { int count; uint8_t index[MOST]; } Some;

static inline V v(float x, float y, float z) { return (V){x, y, z}; }
static inline V add(V a, V b) { return v(a.x + b.x, a.y + b.y, a.z + b.z); }
static inline V sub(V a, V b) { return v(a.x - b.x, a.y - b.y, a.z - b.z); }
static inline V mul(V a, V b) { return v(a.x * b.x, a.y * b.y, a.z * b.z); }
static inline V times(V a, float k) { return v(a.x * k, a.y * k, a.z * k); }
static inline V along(V a, V d, float t) { return add(a, times(d, t)); }
static inline V mix(V a, V b, float t) { return along(a, sub(b, a), t); }
static inline float dot(V a, V b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static inline float length(V a) { return sqrtf(dot(a, a)); }
static inline V unit(V a) { return times(a, 1 / (length(a) + 1e-9f)); }
static inline V reflect(V d, V n) { return along(d, n, -2 * dot(d, n)); }
static inline float hi(float a, float b) { return a > b ? a : b; }
static inline float lo(float a, float b) { return a < b ? a : b; }
static inline float clamp(float a) { return lo(hi(a, 0), 1); }
static inline float ease(float a) { a = clamp(a); return a * a * (3 - 2 * a); }
static inline V inward(const Thing *t, V d) { return v(dot(d, t->axes[0]), dot(d, t->axes[1]), dot(d, t->axes[2])); }
static inline V outward(const Thing *t, V d) { return along(along(times(t->axes[0], d.x), t->axes[1], d.y), t->axes[2], d.z); }

static inline float hash(int x, int y, int z) {
    uint32_t h = (uint32_t)x * 374761393u + (uint32_t)y * 668265263u + (uint32_t)z * 2246822519u;
    h = (h ^ (h >> 13)) * 1274126177u;
    return (float)(h >> 8) / 16777216.f;
}

static float noise(V p) {
    int x = (int)floorf(p.x), y = (int)floorf(p.y), z = (int)floorf(p.z);
    float a = ease(p.x - x), b = ease(p.y - y), c = ease(p.z - z), sum = 0;
    for (int i = 0; i < 8; i++)
        sum += hash(x + (i & 1), y + (i >> 1 & 1), z + (i >> 2)) * (i & 1 ? a : 1 - a) * (i & 2 ? b : 1 - b) * (i & 4 ? c : 1 - c);
    return sum;
}

/* Shapes, in a thing's own frame. */

static inline float distance(const Thing *t, V p) {
    float z = fabsf(p.z) - t->half.z + t->bevel;
    if (t->round_shape) {
        float r = sqrtf(p.x * p.x + p.y * p.y);
        float x = (t->cut > 0 ? hi(r - t->half.x, t->cut - r) : r - t->half.x) + t->bevel;
        return lo(hi(x, z), 0) + length(v(hi(x, 0), hi(z, 0), 0)) - t->bevel;
    }
    float x = fabsf(p.x) - t->half.x + t->bevel, y = fabsf(p.y) - t->half.y + t->bevel;
    float box = length(v(hi(x, 0), hi(y, 0), hi(z, 0))) + lo(hi(x, hi(y, z)), 0) - t->bevel;
    return t->cut > 0 ? hi(box, length(p) - t->cut) : box;
}

static V normal(const Thing *t, V p) {
    const V probes[4] = {{1, -1, -1}, {-1, -1, 1}, {-1, 1, -1}, {1, 1, 1}};
    V sum = {0};
    for (int i = 0; i < 4; i++) sum = along(sum, probes[i], distance(t, along(p, probes[i], .008f)));
    return unit(sum);
}

/* The stretch of a ray inside a thing's bounds, grown by a margin. */
static inline int span(const Thing *t, V o, V d, float margin, float *near, float *far) {
    V k = v(1 / (d.x + 1e-7f), 1 / (d.y + 1e-7f), 1 / (d.z + 1e-7f)), mid = mul(o, k);
    V w = v(fabsf(k.x) * (t->half.x + margin), fabsf(k.y) * (t->half.y + margin), fabsf(k.z) * (t->half.z + margin));
    *near = hi(0, hi(-mid.x - w.x, hi(-mid.y - w.y, -mid.z - w.z)));
    *far = lo(w.x - mid.x, lo(w.y - mid.y, w.z - mid.z));
    return *near < *far;
}

static inline int passes(const World *w, int i, V o, V d, float margin) {
    V to = sub(w->things[i].at, o);
    float ahead = hi(dot(to, d), 0), reach = w->reach[i] + margin;
    return dot(to, to) - ahead * ahead < reach * reach;
}

static int first_hit(const World *w, const Some *some, V from, V way, float *depth) {
    int found = -1;
    for (int k = 0; k < some->count; k++) {
        int i = some->index[k];
        if (!passes(w, i, from, way, 0)) continue;
        const Thing *t = w->things + i;
        V o = inward(t, sub(from, t->at)), d = inward(t, way);
        float s, far;
        if (!span(t, o, d, 0, &s, &far)) continue;
        far = lo(far, *depth);
        for (int step = 0; step < 40 && s < far; step++) {
            float gap = distance(t, along(o, d, s));
            if (gap < .003f) { *depth = s; found = i; break; }
            s += gap;
        }
    }
    return found;
}

/* Light. */

static V lamplight(const World *w, const Some *some, int self, V p, V lamp) {
    V light = v(1, 1, 1);
    float soft = w->stage->softness;
    for (int k = 0; k < some->count; k++) {
        int i = some->index[k];
        const Thing *t = w->things + i;
        float margin = soft * (t->at.z + t->half.z) / lamp.z, s, far, open = 1;
        if (i == self || !passes(w, i, p, lamp, margin)) continue;
        V o = inward(t, sub(p, t->at)), d = inward(t, lamp);
        if (!span(t, o, d, margin, &s, &far)) continue;
        s += .03f;
        for (int step = 0; step < 20 && s < far && open > -1; step++) {
            float gap = distance(t, along(o, d, s));
            open = lo(open, gap / (soft * s));
            s += hi(fabsf(gap), .05f);
        }
        light = mul(light, mix(times(t->colour, t->clear * .8f), v(1, 1, 1), ease(.5f + .5f * open)));
    }
    return light;
}

static V light_at(const World *w, const Some *some, int self, V p, V n, V ray, float polish, V *shine) {
    const Stage *s = w->stage;
    float open = .68f + .32f * n.z;
    for (int k = 0; k < some->count; k++) {
        int i = some->index[k];
        const Thing *t = w->things + i;
        float range = lo(1.4f * t->half.z, .7f);
        V off = sub(along(p, n, .1f), t->at);
        if (i != self && dot(off, off) < (w->reach[i] + range) * (w->reach[i] + range))
            open *= 1 - .6f * (1 - .6f * t->clear) * ease(1 - distance(t, inward(t, off)) / range);
    }
    V sum = times(s->ambient, open), mirror = reflect(ray, n);
    float glare = ease((dot(mirror, s->window) - 1) / s->window_size + 1);
    *shine = along(times(s->ambient, .06f * hi(mirror.z, 0)), v(1, 1, 1), glare * s->window_glare);
    for (int i = 0; i < 2; i++) {
        float facing = dot(n, s->lamp[i]), aim = dot(mirror, s->lamp[i]);
        if (facing <= 0 || s->lamp_colour[i].y <= 0) continue;
        V lit = mul(s->lamp_colour[i], lamplight(w, some, self, p, s->lamp[i]));
        sum = along(sum, lit, facing);
        if (polish * (1 - aim) < 8) *shine = along(*shine, lit, expf(polish * (aim - 1)) * (.2f + polish / 40));
    }
    return sum;
}

/* Paint. */

static inline V linear(const uint8_t *c) { V a = v(c[0], c[1], c[2]); return times(mul(a, a), 1 / 65025.f); }

/* The cloth repeats, mirrored. */
static inline int fold(int i, int size) {
    if (i >= 0 && i < size) return i;
    i = (i < 0 ? -1 - i : i) % (2 * size);
    return i < size ? i : 2 * size - 1 - i;
}

static V cloth_at(const World *w, V p) {
    int size = w->cloth_size;
    float x = p.x / w->stage->texel + size / 2, y = size / 2 - p.y / w->stage->texel;
    int i = (int)floorf(x), j = (int)floorf(y), left = 3 * fold(i, size), right = 3 * fold(i + 1, size);
    const uint8_t *top = w->cloth + 3 * size * fold(j, size), *bottom = w->cloth + 3 * size * fold(j + 1, size);
    return mix(mix(linear(top + left), linear(top + right), x - i), mix(linear(bottom + left), linear(bottom + right), x - i), y - j);
}

static V body_at(const Thing *t, V p) {
    V q = add(times(p, t->grain_size), times(t->vein, 90));
    switch ((int)t->grain) {
    case 1: return mix(t->colour, t->vein, ease(2.4f * noise(along(q, v(2, 1, -2), noise(times(q, 1.7f)))) - .7f)); /* marble */
    case 2: return mix(t->colour, t->vein, noise(v(q.x * .15f, q.y * 2 + q.z, q.z * 2))); /* wood */
    case 3: return mix(t->colour, t->vein, ease(6 * noise(times(q, 5)) - 3.7f)); /* speckles */
    case 4: return mix(t->colour, times(t->vein, .4f), ease(9 * noise(times(q, 2.5f)) - 7.3f)); /* grime */
    default: return t->colour;
    }
}

static inline const uint8_t *decal_at(const World *w, int decal, float a, float b) {
    int x = (int)(clamp(.5f + .5f * a) * (DECAL - 1)), y = (int)(clamp(.5f + .5f * b) * (DECAL - 1));
    return w->decals + 4 * ((decal * DECAL + y) * DECAL + x);
}

/* Lays pips and decals over a colour, and bends the normal into a pip's dimple. Returns how much ink is there. */
static float paint(const World *w, const Thing *t, V p, float blur, V *colour, V *n) {
    float q[3] = {p.x / t->half.x, p.y / t->half.y, p.z / t->half.z};
    int axis = fabsf(q[0]) > fabsf(q[1]) ? 0 : 1;
    if (fabsf(q[2]) > fabsf(q[axis]) || t->round_shape) axis = 2;
    int face = q[axis] > 0 ? 3 - axis : 4 + axis; /* +z is the one, +y the two, +x the three */
    int turned = (int)t->lie >> face & 1, across = (axis + 1 + turned) % 3, up = (axis + 2 - turned) % 3;
    float a = q[across], b = q[up];
    if ((int)t->decal_faces >> face & 1) {
        const uint8_t *texel = decal_at(w, (int)t->decal, a, b);
        *colour = mix(*colour, t->pip_size > 0 ? t->ink[face - 1] : linear(texel), texel[3] / 255.f);
        return texel[3] / 255.f;
    }
    if ((int)t->stamp_faces >> face & 1) {
        const uint8_t *texel = decal_at(w, (int)t->stamp + (face > 1), a, b);
        *colour = mix(*colour, linear(texel), texel[3] / 255.f);
    }
    if (t->pip_size <= 0) return 0;
    float g = t->spread, side = turned ? -1 : 1, x = 0, y = 0;
    if (face == 2 || face == 3) { x = copysignf(face == 2 ? t->pairs_spread : g, a + side * b); y = side * x; }
    if (face == 2 && t->level_pair) { x = copysignf(t->pairs_spread, a); y = 0; }
    if (face == 4 || face == 5) { x = copysignf(g, a); y = copysignf(g, b); }
    if (face == 6) { x = copysignf(t->six_gap, a); y = fabsf(b) < t->six_spread / 2 ? 0 : copysignf(t->six_spread, b); }
    if (face % 2 && a * a + b * b < (a - x) * (a - x) + (b - y) * (b - y)) x = y = 0;
    float size = face == 1 ? t->ace_size : t->pip_size, r = length(v(a - x, b - y, 0));
    float inside = clamp((size - r) / blur + .5f);
    if (inside <= 0) return 0;
    float ink = inside;
    if (t->ring > 0) ink *= 1 - clamp((.14f * size - fabsf(r - t->ring * size)) / blur + .5f);
    if (t->wear > 0) ink *= 1 - t->wear * ease(3 * noise(along(times(p, 7), t->colour, 90)) - .9f);
    *colour = mix(*colour, t->ink[face - 1], ink);
    *colour = times(*colour, 1 - .3f * inside * t->dimple);
    float bend[3] = {0};
    bend[across] = (x - a) / size, bend[up] = (y - b) / size;
    *n = unit(along(*n, v(bend[0], bend[1], bend[2]), t->dimple * inside));
    return ink;
}

/* What shows through a clear thing: the pips of its far faces, and the table. */
static V through(const World *w, const Thing *t, V p, V n, V d, float blur) {
    float cosine = -dot(d, n), eta = 1 / 1.5f, near, far;
    d = along(times(d, eta), n, eta * cosine - sqrtf(1 - eta * eta * (1 - cosine * cosine)));
    V seen = {0};
    float left = 1;
    for (int bounce = 0; bounce < 3; bounce++) {
        span(t, p, d, 0, &near, &far);
        p = along(p, d, far * .999f);
        V ink = {0}, wall = normal(t, p), dimple = wall;
        float inked = paint(w, t, p, blur + .25f * (1 - t->clear), &ink, &dimple);
        seen = along(seen, ink, left * t->ghosts);
        left *= 1 - inked;
        if (dot(d, wall) > .745f) break; /* steeper than the critical angle: the ray gets out */
        d = reflect(d, wall), left *= .8f;
    }
    V under = cloth_at(w, add(t->at, outward(t, along(p, d, .3f))));
    return along(seen, add(under, v(.06f, .06f, .06f)), left * (outward(t, d).z < 0 ? .85f : .4f));
}

static V shade_thing(const World *w, const Some *all, int i, V at, V ray, float depth) {
    const Thing *t = w->things + i;
    V p = inward(t, sub(at, t->at)), n = normal(t, p), colour = body_at(t, p), shine;
    float blur = 1.2f * depth / w->stage->focal / t->half.x;
    if (t->clear > 0) colour = mix(colour, mul(colour, through(w, t, p, n, inward(t, ray), blur)), t->clear);
    if (t->glint > 0) {
        float x = fabsf(p.x), y = fabsf(p.y), z = fabsf(p.z), middle = hi(lo(x, y), lo(hi(x, y), z));
        colour = along(colour, t->colour, t->glint * ease(14 * middle / t->half.x - 12) * 2 * noise(times(p, 4)));
    }
    paint(w, t, p, blur, &colour, &n);
    n = outward(t, n);
    V light = light_at(w, all, i, at, n, ray, t->polish, &shine);
    light = along(light, mul(cloth_at(w, along(at, n, .5f)), add(w->stage->ambient, w->stage->lamp_colour[0])), .22f * (1 - n.z));
    if (t->clear > 0) light = mix(light, along(w->stage->ambient, w->stage->lamp_colour[0], .6f), .6f * t->clear);
    float grazing = 1 + dot(ray, n);
    return along(mul(colour, light), shine, t->gloss * (1 + 3 * grazing * grazing * grazing));
}

static V ray_at(const Stage *s, float x, float y) {
    return unit(along(along(times(s->ahead, s->focal), s->right, x - s->centre_x), s->down, y - s->centre_y));
}

static inline float to_table(const Stage *s, V ray) { return s->eye.z / hi(-ray.z, .02f); }

static V trace(const World *w, const Some *all, const Some *seen, const Some *shading, float x, float y, uint8_t *owner) {
    const Stage *s = w->stage;
    V ray = ray_at(s, x, y), shine, up = v(0, 0, 1);
    float depth = to_table(s, ray), bounce = FAR;
    int i = first_hit(w, seen, s->eye, ray, &depth);
    V at = along(s->eye, ray, depth);
    *owner = (uint8_t)(i + 1);
    if (i >= 0) return shade_thing(w, all, i, at, ray, depth);
    V colour = mul(cloth_at(w, at), light_at(w, shading, -1, at, up, ray, 25, &shine));
    if (s->table_gloss <= 0) return colour;
    ray = reflect(ray, up);
    i = first_hit(w, all, at, ray, &bounce);
    if (i >= 0) shine = shade_thing(w, all, i, along(at, ray, bounce), ray, 3 * depth);
    return along(colour, shine, s->table_gloss);
}

/* Sorts out the things that can show in a tile, and those that can darken the table there. */
static void cull(const World *w, const Some *all, int x, int y, Some *seen, Some *shading) {
    const Stage *s = w->stage;
    V ray = ray_at(s, x + TILE / 2, y + TILE / 2), at = along(s->eye, ray, to_table(s, ray));
    float width = .8f * TILE * to_table(s, ray) / s->focal, slant = width / hi(-ray.z, .02f) + .7f;
    seen->count = shading->count = 0;
    for (int i = 0; i < all->count; i++) {
        const Thing *t = w->things + i;
        float height = t->at.z + t->half.z, shadow = slant + (1 + s->softness) * height / lo(s->lamp[0].z, s->lamp[1].z);
        if (distance(t, inward(t, sub(at, t->at))) > shadow + height / hi(-ray.z, .02f)) continue;
        if (passes(w, i, s->eye, ray, width)) seen->index[seen->count++] = (uint8_t)i;
        for (int k = 0; k < 2; k++)
            if (s->lamp_colour[k].y > 0 && passes(w, i, at, s->lamp[k], slant + s->softness * height / s->lamp[k].z)) {
                shading->index[shading->count++] = (uint8_t)i;
                break;
            }
    }
}

static inline uint8_t develop(float light) {
    float a = sqrtf(hi(light, 0));
    return (uint8_t)(255 * lo(a < .8f ? a : .8f + (a - .8f) * .55f, 1) + .49f);
}

/* Draws the tiles that `wanted` marks. `owners` gets each pixel's thing, counted from 1. */
void render(const Stage *stage, const Thing *things, int count, const uint8_t *cloth, int cloth_size, const uint8_t *decals,
            const uint8_t *wanted, int width, int height, uint8_t *picture, uint8_t *owners) {
    World w = {stage, things, cloth, decals, cloth_size, {0}};
    Some all = {count < MOST ? count : MOST, {0}}, seen, shading;
    for (int i = 0; i < all.count; i++) all.index[i] = (uint8_t)i, w.reach[i] = length(things[i].half);
    for (int top = 0; top < height; top += TILE)
        for (int left = 0; left < width; left += TILE) {
            if (!*wanted++) continue;
            cull(&w, &all, left, top, &seen, &shading);
            V colours[TILE][TILE];
            uint8_t whose[TILE][TILE], ignored;
            for (int y = 0; y < TILE; y++)
                for (int x = 0; x < TILE; x++)
                    colours[y][x] = trace(&w, &all, &seen, &shading, left + x + .5f, top + y + .5f, &whose[y][x]);
            for (int y = 0; y < TILE && top + y < height; y++)
                for (int x = 0; x < TILE && left + x < width; x++) {
                    V c = colours[y][x];
                    uint8_t own = whose[y][x];
                    /* Outlines get four more rays, so that they are smooth. */
                    if (own != whose[y][x ? x - 1 : x] || own != whose[y][x < TILE - 1 ? x + 1 : x] ||
                        own != whose[y ? y - 1 : y][x] || own != whose[y < TILE - 1 ? y + 1 : y][x]) {
                        for (int k = 0; k < 4; k++)
                            c = add(c, trace(&w, &all, &seen, &shading, left + x + .17f + .66f * (k & 1), top + y + .17f + .33f * (k & 2), &ignored));
                        c = times(c, .2f);
                    }
                    c = times(c, stage->exposure);
                    int pixel = (top + y) * width + left + x;
                    picture[3 * pixel] = develop(c.x), picture[3 * pixel + 1] = develop(c.y), picture[3 * pixel + 2] = develop(c.z);
                    owners[pixel] = own;
                }
        }
}
