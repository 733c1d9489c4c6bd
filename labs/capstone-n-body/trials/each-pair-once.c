#include <math.h>

/* Keeps a stage a function of its own, so a profile can name it. */
#define STAGE __attribute__((noinline)) static

/* Added to every squared distance, so that no pull is infinite. */
#define SOFTENING 0.01f

enum { BODIES_MAX = 1024 };

typedef struct Body {
    float position[3], velocity[3], mass;
} Body;

/* Each pair is visited once, and pulls both ways. */
STAGE void accelerate(int n, Body *bodies, float dt)
{
    for (int i = 0; i < n; i++) {
        Body *a = &bodies[i];
        float ax = 0, ay = 0, az = 0;
        for (Body *b = a + 1; b < bodies + n; b++) {
            float dx = b->position[0] - a->position[0];
            float dy = b->position[1] - a->position[1];
            float dz = b->position[2] - a->position[2];
            float square = dx * dx + dy * dy + dz * dz + SOFTENING;
            float scale = dt / (square * sqrtf(square));
            float to_b = scale * b->mass, to_a = scale * a->mass;
            ax += to_b * dx;
            ay += to_b * dy;
            az += to_b * dz;
            b->velocity[0] -= to_a * dx;
            b->velocity[1] -= to_a * dy;
            b->velocity[2] -= to_a * dz;
        }
        a->velocity[0] += ax;
        a->velocity[1] += ay;
        a->velocity[2] += az;
    }
}

STAGE void move(int n, Body *bodies, float dt)
{
    for (int i = 0; i < n; i++)
        for (int axis = 0; axis < 3; axis++)
            bodies[i].position[axis] += dt * bodies[i].velocity[axis];
}

STAGE float kinetic_energy(int n, const Body *bodies)
{
    double sum = 0;
    for (int i = 0; i < n; i++)
        for (int axis = 0; axis < 3; axis++) {
            double speed = bodies[i].velocity[axis];
            sum += bodies[i].mass * pow(speed, 2) / 2;
        }
    return sum;
}

/*
 * Advances 0 to BODIES_MAX bodies by the time dt, and returns their
 * kinetic energy. Every pull uses the positions from before the step.
 * Results may be off by 0.1%. The caller fixes the layout of Body.
 */
float step(int n, Body *bodies, float dt)
{
    accelerate(n, bodies, dt);
    move(n, bodies, dt);
    return kinetic_energy(n, bodies);
}
