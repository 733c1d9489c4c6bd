format: 1
id: execution-ports
title: Change the mix of instructions
concepts: [execution-ports, superscalar]
intro: |
  Three loops update separate 64-bit integers in registers, {{size}} times. Each is named for what one iteration does:
  ten multiplications, five multiplications and five additions, or just five multiplications. No update needs the result
  of another in the same iteration.

  `mul` is one instruction, which keeps the upper half of a 128-bit product, as many hash functions do. `KEEP` adds no
  instruction. It stops the compiler from replacing the updates with a formula.
requires: {arch: x86_64, cpu: [bmi2]}
flags: -O2 -fno-unroll-loops
vectorize: false
same_result: false
size: [400000, 500000]
count_size: 50000
counts: [instructions]
variants:
  - {name: mul10, source: mul10.c}
  - {name: mul5-add5, source: mul5-add5.c}
  - {name: mul5, source: mul5.c}
steps:
  - id: replace
    type: ratio
    of: [mul10, mul5-add5]
    within: 1.3
    half_within: 1.6
    prompt: Divide the time of `mul10` by the time of `mul5-add5`. What do you get?
    expect: {min: 1.5, max: 2.4}
    explanation: |
      The instruction counts are equal, but the ports that can take them are not. Most x86 cores can start only one such
      multiplication in a cycle, so ten need ten cycles, while other ports idle. Five need five, and the additions go
      elsewhere. More multipliers narrow the gap.
  - id: remove
    type: pick
    of: [mul5, mul5-add5]
    prompt: Which of `mul5` and `mul5-add5` finishes first?
    expect: same
    explanation: |
      The five additions are really there: see the assembly and the instruction count. But they run on other ports, in
      cycles that the multiplications need anyway. Removing work from a port that is not the busiest gains nothing.
  - id: cause
    type: question
    question:
      id: execution-ports-additions-that-fit
      concepts: [execution-ports]
      type: numeric
      prompt: |
        A core has four integer ports. All can add, and one can also multiply. A loop has five multiplications and one
        uop of loop control. At most how many independent additions can join them without raising the port bound?
      answer: 14
      others:
        - {answer: 15, feedback: The loop control needs one of those places too.}
        - {answer: 19, feedback: 'The multiplying port is full. It takes one uop a cycle, whichever kind.'}
        - {answer: 5, feedback: 'Five fitted in the lab, with room to spare. Three ports are free in each cycle.'}
        - {answer: 3, feedback: 'Three ports are free in each cycle, but an iteration lasts several cycles.'}
      explanation: |
        The multiplier sets a bound of 5 cycles, in which four ports accept 20 uops. The multiplications and the loop
        control take 6, which leaves 14. A real core assigns ports imperfectly, and slows down somewhat sooner.
