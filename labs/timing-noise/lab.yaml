format: 1
id: timing-noise
title: A race between i++ and ++i
concepts: [timing-noise, benchmark-statistics]
intro: |
  Some programmers write `++i` in loops because `i++` has to keep the old value. Here both spellings compute a checksum
  of {{size}} random bytes.

  There is a third runner: `postfix-again` is the file of `postfix`, entered a second time. The three take turns, many
  times over, and the ± beside each time shows how much it varied.
size: [300000, 400000, 500000]
count_size: 100000
counts: [instructions]
variants:
  - {name: postfix, source: postfix.c}
  - {name: prefix, source: prefix.c}
  - {name: postfix-again, source: postfix.c}
steps:
  - id: race
    type: pick
    prompt: Which of the three finishes first?
    expect: same
    explanation: |
      The times probably differ in their last digits, so one of them has to be the lowest. But look at `postfix` and
      `postfix-again`: any gap between those two is noise, and a gap of that order to `prefix` means no more. Run the
      lab again, and see whether the order holds.
  - id: instructions
    type: ratio
    metric: instructions
    simulated: true
    of: [postfix, prefix]
    within: 1.05
    half_within: 1.1
    prompt: Divide the number of instructions that `postfix` executes by the number that `prefix` executes.
    expect: {min: 0.99, max: 1.01}
    explanation: |
      Nothing uses the old value of `i`, so the compiler does not keep it, and the two files give the same assembly. A
      simulated count has no noise, and it is equal to the last instruction. All three runners were one program.
  - id: cause
    type: question
    question:
      id: timing-noise-evidence-of-a-gain
      concepts: [timing-noise, benchmark-statistics]
      type: multi
      prompt: |
        In one run, a new version takes 2% less time than the old. Which findings would be evidence that this is not
        noise?
      choices:
        - {text: The gap holds over many alternating runs, correct: true}
        - {text: The old version differs from itself by only 0.2%, correct: true}
        - text: The clock that you used counts single nanoseconds
          feedback: A fine clock measures the interruptions just as exactly. It does not remove them.
        - text: You can think of a reason for it to be faster
          feedback: There was a reason for `++i` too. A reason can be found for any gap, real or not.
        - text: Its best of 50 runs beats the old version's only run
          feedback: The best of 50 usually beats a single run, even when the two programs are identical.
      explanation: |
        A gap means something only beside the spread. Alternating runs put both versions under the same conditions, and
        racing a program against itself shows how large a gap chance can make.
