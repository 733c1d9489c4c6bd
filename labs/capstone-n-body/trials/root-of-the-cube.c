#include <math.h>

/* Keeps a stage a function of its own, so a profile can name it. */
#define STAGE __attribute__((noinline)) static

/* Added to every squared distance, so that no pull is infinite. */
#define SOFTENING 0.01f

enum { BODIES_MAX = 1024 };

typedef struct Body {
    float position[3], velocity[3], mass;
} Body;

/* The acceleration of body i along one axis. */
STAGE float pull(int n, const Body *bodies, int i, int axis)
{
    const float *here = bodies[i].position;
    float sum = 0;
    for (int j = 0; j < n; j++) {
        if (j == i)
            continue;
        const float *there = bodies[j].position;
        float dx = there[0] - here[0];
        float dy = there[1] - here[1];
        float dz = there[2] - here[2];
        float square = dx * dx + dy * dy + dz * dz + SOFTENING;
        float cube = sqrtf(square * square * square);
        sum += bodies[j].mass / cube * (there[axis] - here[axis]);
    }
    return sum;
}

STAGE void accelerate(int n, Body *bodies, float dt)
{
    for (int i = 0; i < n; i++)
        for (int axis = 0; axis < 3; axis++)
            bodies[i].velocity[axis] += dt * pull(n, bodies, i, axis);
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
