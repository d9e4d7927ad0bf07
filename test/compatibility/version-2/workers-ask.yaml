# Written by record.mjs from what commit f62e252 did. Do not edit.
status:
  id: w3yac0a5
  name: old
  status: paused
  reason: approval
  iteration: 2
  max_iterations: 10
  session_id: runner-01d9cde9-8f86-478e-b296-6bba61a7d63c
  started_at: 2026-12-29T05:54:51.745Z
  detail: |-
    The agent asks for approval: drop the table
    The work is in __HOME__/my project-ralph-w3yac0a5-1, and this shows it: ralph diff w3yac0a5 --task 1
  archived: false
  folder: __HOME__/my project
  prompt: Work through the plan in plan.md.
  completion_promise: COMPLETE
  host: claude
  elapsed_ms: 3423
  tokens: 240
  cost: 0.0016
  plan:
    done: 0
    total: 3
  tasks:
    - id: "1"
      title: a
      needs: []
      status: open
      note: ""
      iterations: 1
      tokens: 120
      cost: 0.0008
      commit: null
    - id: "2"
      title: b
      needs: []
      status: open
      note: ""
      iterations: 1
      tokens: 120
      cost: 0.0008
      commit: null
    - id: "3"
      title: c
      needs: []
      status: open
      note: ""
      iterations: 0
      tokens: 0
      cost: 0
      commit: null
  score: null
  gates:
    - gate: claim
      result: pause
      detail: "The agent asks for approval: drop the table"
      content: 29222a3184d5439e2da5cc89198be1a4e4646d3fe4e0d96179c2a3659018d211
  proof: null
  examined: []
  findings: []
  finding_details: []
  approval: drop the table
  pull_request: null
log:
  - iteration: 2
    ended_at: 2026-12-29T05:54:56.301Z
    agent: claude
    ms: 3032
    tokens: 120
    cost: 0.0008
    files:
      - path: b-half.txt
        added: 1
        removed: 0
    gates:
      - gate: claim
        result: pause
        detail: "The agent asks for approval: drop the table"
        content: 10438bb72178779891e8ee2ceaaf4447f0a7b791010ada166d523664987a8888
    words: <approval>drop the table</approval>
  - iteration: 1
    ended_at: 2026-12-29T05:54:56.495Z
    agent: claude
    ms: 212
    tokens: 120
    cost: 0.0008
    files:
      - path: a-half.txt
        added: 1
        removed: 0
    gates:
      - gate: claim
        result: pause
        detail: "The agent asks for approval: drop the table"
        content: 29222a3184d5439e2da5cc89198be1a4e4646d3fe4e0d96179c2a3659018d211
    words: <approval>drop the table</approval>
diff: ""
files:
  .fake-host/1798523695553-15305.json: "{\"messages\":[{\"role\":\"user\",\"content\":\"Work through the plan in plan.md.\\n\\n[Ralph, iteration 2 of 10] The loop ends when every item in plan.md is done and marked so.\\nIf you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.\\nNobody may be watching, so decide what you reasonably can yourself.\\nPut each lasting fact that later iterations would have to find out again in <learned>fact</learned>, on a line of its own in your final reply.\\nYou are worker 2, in a git worktree of your own, and other agents do other tasks at the same time. Stay in this folder, do only your task, and mark it in this folder's plan.md. Ralph merges your work with theirs. Where you need a port or a database of your own, derive it from $RALPH_WORKER.\\nThese checks must pass:\\n- test ! -e broken\\nRalph commits the work once it passes, so you need not.\\nCurrent task (0 of 3 done): b\\nDoD 0/1, remaining: b\\nRules: make one small change at a time; skip no step; fix a failing test or build instead of stopping; tick a box only when it is done, and record the evidence in the plan, leaving the wording of items alone; stop only when truly blocked.\\nEnd your reply once this task is done. Ralph checks it, and gives you the next.\\nThe next iteration starts with no memory, so close with a short hand-off: what you did, what is next.\\nYou may read files, edit files here, and run commands that only read. These are allowed too, as written:\\n- test ! -e broken\"},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"<approval>drop the table</approval>\"}]}],\"usage\":{\"inputTokens\":100,\"outputTokens\":20}}"
  .fake-host/1798523695611-15300.json: "{\"messages\":[{\"role\":\"user\",\"content\":\"Work through the plan in plan.md.\\n\\n[Ralph, iteration 1 of 10] The loop ends when every item in plan.md is done and marked so.\\nIf you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.\\nNobody may be watching, so decide what you reasonably can yourself.\\nPut each lasting fact that later iterations would have to find out again in <learned>fact</learned>, on a line of its own in your final reply.\\nYou are worker 1, in a git worktree of your own, and other agents do other tasks at the same time. Stay in this folder, do only your task, and mark it in this folder's plan.md. Ralph merges your work with theirs. Where you need a port or a database of your own, derive it from $RALPH_WORKER.\\nThese checks must pass:\\n- test ! -e broken\\nRalph commits the work once it passes, so you need not.\\nCurrent task (0 of 3 done): a\\nDoD 0/1, remaining: a\\nRules: make one small change at a time; skip no step; fix a failing test or build instead of stopping; tick a box only when it is done, and record the evidence in the plan, leaving the wording of items alone; stop only when truly blocked.\\nEnd your reply once this task is done. Ralph checks it, and gives you the next.\\nThe next iteration starts with no memory, so close with a short hand-off: what you did, what is next.\\nYou may read files, edit files here, and run commands that only read. These are allowed too, as written:\\n- test ! -e broken\"},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"<approval>drop the table</approval>\"}]}],\"usage\":{\"inputTokens\":100,\"outputTokens\":20}}"
  my project-ralph-w3yac0a5-1/.git: |
    gitdir: __HOME__/my project/.git/worktrees/my-project-ralph-w3yac0a5-1
  my project-ralph-w3yac0a5-1/a-half.txt: half
  my project-ralph-w3yac0a5-1/mine.txt: before
  my project-ralph-w3yac0a5-1/plan.md: |
    - [ ] a
    - [ ] b
    - [ ] c
  my project-ralph-w3yac0a5-1/test/a.test.js: |
    test('adds', () => {});
  my project-ralph-w3yac0a5-2/.git: |
    gitdir: __HOME__/my project/.git/worktrees/my-project-ralph-w3yac0a5-2
  my project-ralph-w3yac0a5-2/b-half.txt: half
  my project-ralph-w3yac0a5-2/mine.txt: before
  my project-ralph-w3yac0a5-2/plan.md: |
    - [ ] a
    - [ ] b
    - [ ] c
  my project-ralph-w3yac0a5-2/test/a.test.js: |
    test('adds', () => {});
  my project/.claude/ralph-loop-w3yac0a5.local.md: |
    ---
    version: 2
    active: false
    session_id: "runner-01d9cde9-8f86-478e-b296-6bba61a7d63c"
    iteration: 2
    max_iterations: 10
    completion_promise: "COMPLETE"
    started_at: 2026-12-29T05:54:51.745Z
    id: "w3yac0a5"
    status: "paused"
    reason: "approval"
    name: "old"
    verify: [{"run":"test ! -e broken"}]
    plan: "plan.md"
    commit: true
    parallel: 2
    host: "claude"
    ---

    Work through the plan in plan.md.
  my project/.claude/ralph/w3yac0a5/journal.jsonl: |
    {"at":"2026-12-29T05:54:53.280Z","type":"start","loop":{"version":2,"active":true,"session_id":"runner-01d9cde9-8f86-478e-b296-6bba61a7d63c","iteration":0,"max_iterations":10,"completion_promise":"COMPLETE","started_at":"2026-12-29T05:54:51.745Z","id":"w3yac0a5","status":"running","reason":null,"name":"old","verify":[{"run":"test ! -e broken"}],"plan":"plan.md","commit":true,"parallel":2,"host":"claude","prompt":"Work through the plan in plan.md.","base":{"tree":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","content":"e4c19d729de4ea1c60e3c3b73921afa39423f15deec5aefa80b00b0d383bda52","head":"08b3c13a4136f0fcbb6406416d53251e620a76a0","clean":true}}}
    {"at":"2026-12-29T05:54:54.932Z","type":"worker","iteration":0,"worker":1,"task":"t1","activity":"working"}
    {"at":"2026-12-29T05:54:55.006Z","type":"worker","iteration":0,"worker":2,"task":"t2","activity":"working"}
    {"at":"2026-12-29T05:54:56.301Z","type":"iteration","iteration":2,"words":"<approval>drop the table</approval>","elapsed_ms":3032,"tokens":120,"cost":0.0008,"task":"t2","good":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","plan":{"done":0,"total":3},"snapshot":{"tree":"83ea11801b157ac0a98e06850436603938b69ebc","content":"10438bb72178779891e8ee2ceaaf4447f0a7b791010ada166d523664987a8888","head":"08b3c13a4136f0fcbb6406416d53251e620a76a0"},"agent":"claude","from":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7"}
    {"at":"2026-12-29T05:54:56.301Z","type":"worker","iteration":2,"worker":2,"task":"t2","activity":"checking"}
    {"at":"2026-12-29T05:54:56.419Z","type":"gates","iteration":2,"evidence":[{"gate":"claim","result":"pause","detail":"The agent asks for approval: drop the table","content":"10438bb72178779891e8ee2ceaaf4447f0a7b791010ada166d523664987a8888"}]}
    {"at":"2026-12-29T05:54:56.419Z","type":"worker","iteration":2,"worker":2,"task":"t2","activity":"stopped"}
    {"at":"2026-12-29T05:54:56.495Z","type":"iteration","iteration":1,"words":"<approval>drop the table</approval>","elapsed_ms":3244,"tokens":240,"cost":0.0016,"task":"t1","good":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","plan":{"done":0,"total":3},"snapshot":{"tree":"1d725e0323793078c607c42baa7957551bbcdaa4","content":"29222a3184d5439e2da5cc89198be1a4e4646d3fe4e0d96179c2a3659018d211","head":"08b3c13a4136f0fcbb6406416d53251e620a76a0"},"agent":"claude","from":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7"}
    {"at":"2026-12-29T05:54:56.495Z","type":"worker","iteration":1,"worker":1,"task":"t1","activity":"checking"}
    {"at":"2026-12-29T05:54:56.609Z","type":"gates","iteration":1,"evidence":[{"gate":"claim","result":"pause","detail":"The agent asks for approval: drop the table","content":"29222a3184d5439e2da5cc89198be1a4e4646d3fe4e0d96179c2a3659018d211"}]}
    {"at":"2026-12-29T05:54:56.609Z","type":"worker","iteration":1,"worker":1,"task":"t1","activity":"stopped"}
    {"at":"2026-12-29T05:54:56.675Z","type":"status","iteration":2,"status":"paused","reason":"approval","detail":"The agent asks for approval: drop the table\nThe work is in __HOME__/my project-ralph-w3yac0a5-1, and this shows it: ralph diff w3yac0a5 --task 1"}
  my project/.git/COMMIT_EDITMSG: |
    Start
  my project/.git/HEAD: |
    ref: refs/heads/main
  my project/.git/branches: null
  my project/.git/config: |
    [core]
    	repositoryformatversion = 0
    	filemode = true
    	bare = false
    	logallrefupdates = true
  my project/.git/index:
    base64: RElSQwAAAAIAAAADazNLKhGmNldrM0sqEaY2VwAA/gAAJsDjAACBpAAAAAAAAAAAAAAABu4jY6TfxFbvpmsucZeaH4+PB6IIAAhtaW5lLnR4dAAAazNLKhFnoRdrM0sqEWehFwAA/gAAJsCSAACBpAAAAAAAAAAAAAAAGK1fgsN8ldbiJF1nae0btUVnsvBgAAdwbGFuLm1kAAAAazNLKhGmNldrM0sqEaY2VwAA/gAAJsNYAACBpAAAAAAAAAAAAAAAGLB9eXRcX0VialuL62S/S7LXZo/MAA50ZXN0L2EudGVzdC5qcwAAAABUUkVFAAAANgAzIDEKzhhR/a7sugSj4nt41912Pd3U6dd0ZXN0ADEgMAopG6wqXvIlLWHHOu/y8b0u7hdqzeSieWkQug3Q+CmVQaHqhXHqK1DL
  my project/.git/info/exclude: |
    **/.claude/ralph-loop-*.local.md
    **/.claude/ralph/
  my project/.git/logs/HEAD: |
    0000000000000000000000000000000000000000 08b3c13a4136f0fcbb6406416d53251e620a76a0 Test <test@example.invalid> 1798523690 +0000	commit (initial): Start
  my project/.git/logs/refs/heads/main: |
    0000000000000000000000000000000000000000 08b3c13a4136f0fcbb6406416d53251e620a76a0 Test <test@example.invalid> 1798523690 +0000	commit (initial): Start
  my project/.git/objects/08/b3c13a4136f0fcbb6406416d53251e620a76a0:
    base64: eAGVjUEKwjAQAD3nFXsXJGnabAIi/kE/sM2uGGhsiav4fIM/cA5zGyavtRYFF+xOmwhkcXFyNyaRPJMdycuAM0ZGZgyeO6MkRkMvva8NrvJUOGr3WT5Ut0UO5fGmpfAJHKY4DT4kC3vbMfk3U/kzMxelpuYLUr01MQ==
  my project/.git/objects/1d/725e0323793078c607c42baa7957551bbcdaa4:
    base64: eAErKUpNVTA0MWAwNDAwMzFRSNTNSMxJ0yupKGE46/hVx4dLRUVWRKL0+70fv/2PnU2CqsrNzEsFq3mnnLzk/pGw98uy9Qqnz5Lv72dfxAFVU5CTmKeXm8KwNr7pcM3Ua49UYtMz30pvdU3f9CHBxAAIFEpSi0sYNKXXaMV9UtVNPG71/tPHvXrvxLPOAgAMczsS
  my project/.git/objects/29/1bac2a5ef2252d61c73aeff2f1bd2eee176acd:
    base64: eAErKUpNVTA2ZzA0MDAzMVFI1CtJLS7Ryypm2FBbWRIT75qUFd39OmW/96braf1nAEhxEVM=
  my project/.git/objects/83/ea11801b157ac0a98e06850436603938b69ebc:
    base64: eAErKUpNVTA0MWAwNDAwMzFRSNLNSMxJ0yupKGE46/hVx4dLRUVWRKL0+70fv/2PnU2CqsrNzEsFq3mnnLzk/pGw98uy9Qqnz5Lv72dfxAFVU5CTmKeXm8KwNr7pcM3Ua49UYtMz30pvdU3f9CHBxAAIFEpSi0sYNKXXaMV9UtVNPG71/tPHvXrvxLPOAgAM+DsT
  my project/.git/objects/ad/5f82c37c95d6e2245d6769ed1bb54567b2f060:
    base64: eAFLyslPUjAyYdBViFaIVUjkgtBJUDqZCwB/Kgc5
  my project/.git/objects/b0/7d79745c5f45626a5b8beb64bf4bb2d7668fcc:
    base64: eAFLyslPUjAyYShJLS7RUE9MSSlW11HQ0FSwtVOortW05gIAm28Itg==
  my project/.git/objects/cd/41f52c4c0a24241d141875f7def8fb4fc6cd62:
    base64: eAFLyslPUjBhyEjMSQMAFYkDjw==
  my project/.git/objects/ce/1851fdaeecba04a3e27b78d7dd763dddd4e9d7:
    base64: eAErKUpNVTA0MGIwNDAwMzFRyM3MS9UrqShheKecvOT+kbD3y7L1CqfPku/vZ1/EAVVTkJOYp5ebwrA2vulwzdRrj1Ri0zPfSm91Td/0IcHEAAgUSlKLSxg0pddoxX1S1U08bvX+08e9eu/Es84CAPbLLHM=
  my project/.git/objects/ee/2363a4dfc456efa66b2e71979a1f8f8f07a208:
    base64: eAFLyslPUjBjSEpNyy9KBQAd8wRp
  my project/.git/objects/info: null
  my project/.git/objects/pack: null
  my project/.git/ralph/folders: |
    ..
  my project/.git/ralph/loops/w3yac0a5/git/HEAD: |
    ref: refs/heads/none
  my project/.git/ralph/loops/w3yac0a5/git/config: |
    [include]
    path = "../../../../config"
    [core]
    repositoryformatversion = 1
    filemode = true
    hooksPath = /dev/null
    bare = false
    autocrlf = false
    fsmonitor = false
    splitIndex = false
    sparseCheckout = false
    ignoreStat = false
    quotePath = false
  my project/.git/ralph/loops/w3yac0a5/git/index:
    base64: RElSQwAAAAIAAAADazNLKhGmNldrM0sqEaY2VwAA/gAAJsDjAACBpAAAAAAAAAAAAAAABu4jY6TfxFbvpmsucZeaH4+PB6IIAAhtaW5lLnR4dAAAazNLKhFnoRdrM0sqEWehFwAA/gAAJsCSAACBpAAAAAAAAAAAAAAAGK1fgsN8ldbiJF1nae0btUVnsvBgAAdwbGFuLm1kAAAAazNLKhGmNldrM0sqEaY2VwAA/gAAJsNYAACBpAAAAAAAAAAAAAAAGLB9eXRcX0VialuL62S/S7LXZo/MAA50ZXN0L2EudGVzdC5qcwAAAABUUkVFAAAANgAzIDEKzhhR/a7sugSj4nt41912Pd3U6dd0ZXN0ADEgMAopG6wqXvIlLWHHOu/y8b0u7hdqzeSieWkQug3Q+CmVQaHqhXHqK1DL
  my project/.git/ralph/loops/w3yac0a5/git/index-1:
    base64: RElSQwAAAAIAAAAEazNLLyiICQZrM0svKIgJBgAA/gAAJsEyAACBpAAAAAAAAAAAAAAABM1B9SxMCiQkHRQYdffe+PtPxs1iAAphLWhhbGYudHh0AAAAAAAAAABrM0stKfY/amszSy0p9j9qAAD+AAAmyswAAIGkAAAAAAAAAAAAAAAG7iNjpN/EVu+may5xl5ofj48HoggACG1pbmUudHh0AABrM0stKfY/amszSy0p9j9qAAD+AAAmys0AAIGkAAAAAAAAAAAAAAAYrV+Cw3yV1uIkXWdp7Ru1RWey8GAAB3BsYW4ubWQAAABrM0stKfY/amszSy0p9j9qAAD+AAAmytIAAIGkAAAAAAAAAAAAAAAYsH15dFxfRWJqW4vrZL9Lstdmj8wADnRlc3QvYS50ZXN0LmpzAAAAAFRSRUUAAAA2ADQgMQodcl4DI3kweMYHxCuqeVdVG7zapHRlc3QAMSAwCikbrCpe8iUtYcc67/LxvS7uF2rNEK5nLZyT4iX6XC9EPXRaEXJK0mQ=
  my project/.git/ralph/loops/w3yac0a5/git/index-1.json: "{\"leftOut\":[],\"ignored\":[],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\"a-half.txt\"]}"
  my project/.git/ralph/loops/w3yac0a5/git/index-2:
    base64: RElSQwAAAAIAAAAEazNLLyrqYwRrM0svKupjBAAA/gAAJsJiAACBpAAAAAAAAAAAAAAABM1B9SxMCiQkHRQYdffe+PtPxs1iAApiLWhhbGYudHh0AAAAAAAAAABrM0stMouDY2szSy0yi4NjAAD+AAAm1jEAAIGkAAAAAAAAAAAAAAAG7iNjpN/EVu+may5xl5ofj48HoggACG1pbmUudHh0AABrM0stMouDY2szSy0yi4NjAAD+AAAm1jIAAIGkAAAAAAAAAAAAAAAYrV+Cw3yV1uIkXWdp7Ru1RWey8GAAB3BsYW4ubWQAAABrM0stMouDY2szSy0yi4NjAAD+AAAm1jQAAIGkAAAAAAAAAAAAAAAYsH15dFxfRWJqW4vrZL9Lstdmj8wADnRlc3QvYS50ZXN0LmpzAAAAAFRSRUUAAAA2ADQgMQqD6hGAGxV6wKmOBoUENmA5OLaevHRlc3QAMSAwCikbrCpe8iUtYcc67/LxvS7uF2rNPZSqe1MtdDMKuDrxz9+H7pHy/x8=
  my project/.git/ralph/loops/w3yac0a5/git/index-2.json: "{\"leftOut\":[],\"ignored\":[],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\"mine.txt\",\"plan.md\",\"test/a.test.js\",\"b-half.txt\"]}"
  my project/.git/ralph/loops/w3yac0a5/git/index.json: "{\"leftOut\":[],\"ignored\":[\".claude/ralph-loop-w3yac0a5.local.md\",\".claude/ralph/\"],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[]}"
  my project/.git/ralph/loops/w3yac0a5/git/info/attributes: |
    * -text -filter -ident -working-tree-encoding
  my project/.git/ralph/loops/w3yac0a5/git/info/exclude: |
    **/.claude/ralph-loop-*.local.md
    **/.claude/ralph/
    **/.claude/worktrees/
  my project/.git/ralph/loops/w3yac0a5/git/manifests/1d725e0323793078c607c42baa7957551bbcdaa4: "{\"leftOut\":[],\"ignored\":[],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\"a-half.txt\"]}"
  my project/.git/ralph/loops/w3yac0a5/git/manifests/83ea11801b157ac0a98e06850436603938b69ebc: "{\"leftOut\":[],\"ignored\":[],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\"mine.txt\",\"plan.md\",\"test/a.test.js\",\"b-half.txt\"]}"
  my project/.git/ralph/loops/w3yac0a5/git/manifests/ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7: "{\"leftOut\":[],\"ignored\":[\".claude/ralph-loop-w3yac0a5.local.md\",\".claude/ralph/\"],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[],\"exact\":false}"
  my project/.git/ralph/loops/w3yac0a5/git/notices.json: '{"told":[],"allowance":104857484,"large":104857600}'
  my project/.git/ralph/loops/w3yac0a5/git/refs/heads/.keep: ""
  my project/.git/ralph/loops/w3yac0a5/journal.jsonl: |
    {"at":"2026-12-29T05:54:53.280Z","type":"start","loop":{"version":2,"active":true,"session_id":"runner-01d9cde9-8f86-478e-b296-6bba61a7d63c","iteration":0,"max_iterations":10,"completion_promise":"COMPLETE","started_at":"2026-12-29T05:54:51.745Z","id":"w3yac0a5","status":"running","reason":null,"name":"old","verify":[{"run":"test ! -e broken"}],"plan":"plan.md","commit":true,"parallel":2,"host":"claude","prompt":"Work through the plan in plan.md.","base":{"tree":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","content":"e4c19d729de4ea1c60e3c3b73921afa39423f15deec5aefa80b00b0d383bda52","head":"08b3c13a4136f0fcbb6406416d53251e620a76a0","clean":true}}}
    {"at":"2026-12-29T05:54:54.932Z","type":"worker","iteration":0,"worker":1,"task":"t1","activity":"working"}
    {"at":"2026-12-29T05:54:55.006Z","type":"worker","iteration":0,"worker":2,"task":"t2","activity":"working"}
    {"at":"2026-12-29T05:54:56.301Z","type":"iteration","iteration":2,"words":"<approval>drop the table</approval>","elapsed_ms":3032,"tokens":120,"cost":0.0008,"task":"t2","good":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","plan":{"done":0,"total":3},"snapshot":{"tree":"83ea11801b157ac0a98e06850436603938b69ebc","content":"10438bb72178779891e8ee2ceaaf4447f0a7b791010ada166d523664987a8888","head":"08b3c13a4136f0fcbb6406416d53251e620a76a0"},"agent":"claude","from":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7"}
    {"at":"2026-12-29T05:54:56.301Z","type":"worker","iteration":2,"worker":2,"task":"t2","activity":"checking"}
    {"at":"2026-12-29T05:54:56.419Z","type":"gates","iteration":2,"evidence":[{"gate":"claim","result":"pause","detail":"The agent asks for approval: drop the table","content":"10438bb72178779891e8ee2ceaaf4447f0a7b791010ada166d523664987a8888"}]}
    {"at":"2026-12-29T05:54:56.419Z","type":"worker","iteration":2,"worker":2,"task":"t2","activity":"stopped"}
    {"at":"2026-12-29T05:54:56.495Z","type":"iteration","iteration":1,"words":"<approval>drop the table</approval>","elapsed_ms":3244,"tokens":240,"cost":0.0016,"task":"t1","good":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","plan":{"done":0,"total":3},"snapshot":{"tree":"1d725e0323793078c607c42baa7957551bbcdaa4","content":"29222a3184d5439e2da5cc89198be1a4e4646d3fe4e0d96179c2a3659018d211","head":"08b3c13a4136f0fcbb6406416d53251e620a76a0"},"agent":"claude","from":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7"}
    {"at":"2026-12-29T05:54:56.495Z","type":"worker","iteration":1,"worker":1,"task":"t1","activity":"checking"}
    {"at":"2026-12-29T05:54:56.609Z","type":"gates","iteration":1,"evidence":[{"gate":"claim","result":"pause","detail":"The agent asks for approval: drop the table","content":"29222a3184d5439e2da5cc89198be1a4e4646d3fe4e0d96179c2a3659018d211"}]}
    {"at":"2026-12-29T05:54:56.609Z","type":"worker","iteration":1,"worker":1,"task":"t1","activity":"stopped"}
    {"at":"2026-12-29T05:54:56.675Z","type":"status","iteration":2,"status":"paused","reason":"approval","detail":"The agent asks for approval: drop the table\nThe work is in __HOME__/my project-ralph-w3yac0a5-1, and this shows it: ralph diff w3yac0a5 --task 1"}
  my project/.git/ralph/loops/w3yac0a5/loop.json: |
    {"checksum":7980884,"value":{"version":2,"folder":"../../../..","loop":{"id":"w3yac0a5","status":"paused","reason":"approval","prompt":"Work through the plan in plan.md.","started_at":"2026-12-29T05:54:51.745Z","iteration":2,"settings":{"max_iterations":10,"completion_promise":"COMPLETE","name":"old","max_time":null,"max_tokens":null,"max_cost":null,"stall":5,"verify":[{"run":"test ! -e broken"}],"verify_timeout":"10m","hidden_check":[],"guard":"warn","protect":[],"review":false,"reviewer":null,"accept":[],"plan":"plan.md","until_moved":null,"write_plan":null,"task":[],"attempts":5,"commit":true,"parallel":2,"minimize":null,"maximize":null,"target":null,"items_per_iteration":0,"reflect_every":0,"reflect_instructions":null,"approve_each":false,"deliver":"edit-only","autofix":"none","merge":"never","max_wait":"1h","host":"claude","fallback":[],"allow":[],"host_args":[],"context":"fresh","iteration_timeout":"1h","setup":null,"preset":null,"background_wait":"1m","ci_grace":"1m","trusted_bots":[],"checkpoints":true,"notify":true},"phase":"between","detail":"The agent asks for approval: drop the table\nThe work is in __HOME__/my project-ralph-w3yac0a5-1, and this shows it: ralph diff w3yac0a5 --task 1","stopped_by":null,"archived":false,"owner":{"kind":"runner","session":"runner-01d9cde9-8f86-478e-b296-6bba61a7d63c","process":{"pid":99999999,"born":"343961"},"agent_edits_state":false,"cursor":null,"handed_at":0,"yielded":false,"wake_at":0},"usage":{"elapsed_ms":3423,"clock":3445897,"tokens":240,"cost":0.0016},"work":{"base":{"tree":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","content":"e4c19d729de4ea1c60e3c3b73921afa39423f15deec5aefa80b00b0d383bda52","head":"08b3c13a4136f0fcbb6406416d53251e620a76a0","clean":true},"last":{"iteration":2,"words":"<approval>drop the table</approval>","elapsed_ms":3032,"tokens":120,"cost":0.0008,"task":"t2","good":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","plan":{"done":0,"total":3},"snapshot":{"tree":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","content":"e4c19d729de4ea1c60e3c3b73921afa39423f15deec5aefa80b00b0d383bda52","head":"08b3c13a4136f0fcbb6406416d53251e620a76a0"},"agent":"claude"},"good":null,"move":null,"unchanged":0,"signal":{"kind":"none"},"evidence":[{"gate":"claim","result":"pause","detail":"The agent asks for approval: drop the table","content":"29222a3184d5439e2da5cc89198be1a4e4646d3fe4e0d96179c2a3659018d211"}]},"tasks":{"current":null,"records":{"t1":{"status":"open","note":"","iterations":1,"tokens":120,"cost":0.0008,"idle":0,"marked":0,"began":1,"marked_before":0},"t2":{"status":"open","note":"","iterations":1,"tokens":120,"cost":0.0008,"idle":0,"marked":0,"began":1,"marked_before":0}},"skipped":[],"blocked_in_a_row":0},"memory":{"facts":[],"guidance":[],"tries":[]},"messages":{"feedback":[],"guidance":[],"guidance_given":[],"handoff":"","notices":[]},"approval":{"request":"drop the table"},"edits":{"values":{},"shown":false},"unavailable":{},"gates":{},"parallel":{"branch":"refs/heads/main","landed":"08b3c13a4136f0fcbb6406416d53251e620a76a0","plan":"plan.md","base":{"tree":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","content":"e4c19d729de4ea1c60e3c3b73921afa39423f15deec5aefa80b00b0d383bda52","head":"08b3c13a4136f0fcbb6406416d53251e620a76a0","clean":true},"workers":[{"number":1,"top":"../my project-ralph-w3yac0a5-1","folder":"../my project-ralph-w3yac0a5-1","prepared":true,"outdated":false,"carry":null,"conflicts":[],"landing":null,"closing":false,"allowance":0,"held_until":0,"owner":{"cursor":null,"handed_at":1798523695714},"work":{"last":{"iteration":1,"words":"<approval>drop the table</approval>","elapsed_ms":3244,"tokens":240,"cost":0.0016,"task":"t1","good":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","plan":{"done":0,"total":3},"snapshot":{"tree":"1d725e0323793078c607c42baa7957551bbcdaa4","content":"29222a3184d5439e2da5cc89198be1a4e4646d3fe4e0d96179c2a3659018d211","head":"08b3c13a4136f0fcbb6406416d53251e620a76a0"},"agent":"claude"},"good":{"tree":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","content":"e4c19d729de4ea1c60e3c3b73921afa39423f15deec5aefa80b00b0d383bda52","head":"08b3c13a4136f0fcbb6406416d53251e620a76a0","branch":""},"move":null,"unchanged":0,"signal":{"kind":"approval","text":"drop the table"},"evidence":[{"gate":"claim","result":"pause","detail":"The agent asks for approval: drop the table","content":"29222a3184d5439e2da5cc89198be1a4e4646d3fe4e0d96179c2a3659018d211"}]},"messages":{"feedback":[],"guidance":[],"guidance_given":[],"handoff":""},"stop":{"status":"paused","reason":"approval"},"detail":"The agent asks for approval: drop the table","iteration":1,"phase":"between","approval":{"request":"drop the table"},"task":"t1"},{"number":2,"top":"../my project-ralph-w3yac0a5-2","folder":"../my project-ralph-w3yac0a5-2","prepared":true,"outdated":false,"carry":null,"conflicts":[],"landing":null,"closing":false,"allowance":0,"held_until":0,"owner":{"cursor":null,"handed_at":1798523695804},"work":{"last":{"iteration":2,"words":"<approval>drop the table</approval>","elapsed_ms":3032,"tokens":120,"cost":0.0008,"task":"t2","good":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","plan":{"done":0,"total":3},"snapshot":{"tree":"83ea11801b157ac0a98e06850436603938b69ebc","content":"10438bb72178779891e8ee2ceaaf4447f0a7b791010ada166d523664987a8888","head":"08b3c13a4136f0fcbb6406416d53251e620a76a0"},"agent":"claude"},"good":{"tree":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","content":"e4c19d729de4ea1c60e3c3b73921afa39423f15deec5aefa80b00b0d383bda52","head":"08b3c13a4136f0fcbb6406416d53251e620a76a0","branch":""},"move":null,"unchanged":0,"signal":{"kind":"approval","text":"drop the table"},"evidence":[{"gate":"claim","result":"pause","detail":"The agent asks for approval: drop the table","content":"10438bb72178779891e8ee2ceaaf4447f0a7b791010ada166d523664987a8888"}]},"messages":{"feedback":[],"guidance":[],"guidance_given":[],"handoff":""},"stop":{"status":"paused","reason":"approval"},"detail":"The agent asks for approval: drop the table","iteration":2,"phase":"between","approval":{"request":"drop the table"},"task":"t2"}]}},"texts":["---\nversion: 2\nactive: false\nsession_id: \"runner-01d9cde9-8f86-478e-b296-6bba61a7d63c\"\niteration: 2\nmax_iterations: 10\ncompletion_promise: \"COMPLETE\"\nstarted_at: 2026-12-29T05:54:51.745Z\nid: \"w3yac0a5\"\nstatus: \"paused\"\nreason: \"approval\"\nname: \"old\"\nverify: [{\"run\":\"test ! -e broken\"}]\nplan: \"plan.md\"\ncommit: true\nparallel: 2\nhost: \"claude\"\n---\n\nWork through the plan in plan.md.\n"]}}
  my project/.git/ralph/loops/w3yac0a5/plan.json: |
    {"checksum":927203500,"value":{"open":["a","b","c"],"done":[],"deleted":[],"requiredOnly":true}}
  my project/.git/ralph/loops/w3yac0a5/tasks.json: |
    {"checksum":4280810892,"value":{"tasks":[{"key":"t1","id":"1","title":"a","needs":[],"priority":0,"required":true,"lastCheck":false,"marks":{"count":0,"all":false},"given":false,"givenItems":[]},{"key":"t2","id":"2","title":"b","needs":[],"priority":0,"required":true,"lastCheck":false,"marks":{"count":0,"all":false},"given":false,"givenItems":[]},{"key":"t3","id":"3","title":"c","needs":[],"priority":0,"required":true,"lastCheck":false,"marks":{"count":0,"all":false},"given":false,"givenItems":[]}],"keys":3}}
  my project/.git/ralph/loops/w3yac0a5/workers/1/plan-given: |
    - [ ] a
    - [ ] b
    - [ ] c
  my project/.git/ralph/loops/w3yac0a5/workers/1/plan.json: |
    {"checksum":927203500,"value":{"open":["a","b","c"],"done":[],"deleted":[],"requiredOnly":true}}
  my project/.git/ralph/loops/w3yac0a5/workers/1/tasks.json: |
    {"checksum":4280810892,"value":{"tasks":[{"key":"t1","id":"1","title":"a","needs":[],"priority":0,"required":true,"lastCheck":false,"marks":{"count":0,"all":false},"given":false,"givenItems":[]},{"key":"t2","id":"2","title":"b","needs":[],"priority":0,"required":true,"lastCheck":false,"marks":{"count":0,"all":false},"given":false,"givenItems":[]},{"key":"t3","id":"3","title":"c","needs":[],"priority":0,"required":true,"lastCheck":false,"marks":{"count":0,"all":false},"given":false,"givenItems":[]}],"keys":3}}
  my project/.git/ralph/loops/w3yac0a5/workers/2/plan-given: |
    - [ ] a
    - [ ] b
    - [ ] c
  my project/.git/ralph/loops/w3yac0a5/workers/2/plan.json: |
    {"checksum":927203500,"value":{"open":["a","b","c"],"done":[],"deleted":[],"requiredOnly":true}}
  my project/.git/ralph/loops/w3yac0a5/workers/2/tasks.json: |
    {"checksum":4280810892,"value":{"tasks":[{"key":"t1","id":"1","title":"a","needs":[],"priority":0,"required":true,"lastCheck":false,"marks":{"count":0,"all":false},"given":false,"givenItems":[]},{"key":"t2","id":"2","title":"b","needs":[],"priority":0,"required":true,"lastCheck":false,"marks":{"count":0,"all":false},"given":false,"givenItems":[]},{"key":"t3","id":"3","title":"c","needs":[],"priority":0,"required":true,"lastCheck":false,"marks":{"count":0,"all":false},"given":false,"givenItems":[]}],"keys":3}}
  my project/.git/refs/heads/main: |
    08b3c13a4136f0fcbb6406416d53251e620a76a0
  my project/.git/refs/ralph/w3yac0a5/0: |
    ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7
  my project/.git/refs/ralph/w3yac0a5/1: |
    1d725e0323793078c607c42baa7957551bbcdaa4
  my project/.git/refs/ralph/w3yac0a5/2: |
    83ea11801b157ac0a98e06850436603938b69ebc
  my project/.git/refs/ralph/w3yac0a5/base: |
    ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7
  my project/.git/refs/ralph/w3yac0a5/good-0: |
    ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7
  my project/.git/refs/tags: null
  my project/.git/worktrees/my-project-ralph-w3yac0a5-1/HEAD: |
    08b3c13a4136f0fcbb6406416d53251e620a76a0
  my project/.git/worktrees/my-project-ralph-w3yac0a5-1/ORIG_HEAD: |
    08b3c13a4136f0fcbb6406416d53251e620a76a0
  my project/.git/worktrees/my-project-ralph-w3yac0a5-1/commondir: |
    ../..
  my project/.git/worktrees/my-project-ralph-w3yac0a5-1/gitdir: |
    __HOME__/my project-ralph-w3yac0a5-1/.git
  my project/.git/worktrees/my-project-ralph-w3yac0a5-1/index:
    base64: RElSQwAAAAIAAAADazNLLSn2P2prM0stKfY/agAA/gAAJsrMAACBpAAAAAAAAAAAAAAABu4jY6TfxFbvpmsucZeaH4+PB6IIAAhtaW5lLnR4dAAAazNLLSn2P2prM0stKfY/agAA/gAAJsrNAACBpAAAAAAAAAAAAAAAGK1fgsN8ldbiJF1nae0btUVnsvBgAAdwbGFuLm1kAAAAazNLLSn2P2prM0stKfY/agAA/gAAJsrSAACBpAAAAAAAAAAAAAAAGLB9eXRcX0VialuL62S/S7LXZo/MAA50ZXN0L2EudGVzdC5qcwAAAABUUkVFAAAANgAzIDEKzhhR/a7sugSj4nt41912Pd3U6dd0ZXN0ADEgMAopG6wqXvIlLWHHOu/y8b0u7hdqzW9qX/FAIYEVIYQuuEC2oYs8lPqw
  my project/.git/worktrees/my-project-ralph-w3yac0a5-1/logs/HEAD: |
    0000000000000000000000000000000000000000 08b3c13a4136f0fcbb6406416d53251e620a76a0 Test <test@example.invalid> 1798523693 +0000
  my project/.git/worktrees/my-project-ralph-w3yac0a5-2/HEAD: |
    08b3c13a4136f0fcbb6406416d53251e620a76a0
  my project/.git/worktrees/my-project-ralph-w3yac0a5-2/ORIG_HEAD: |
    08b3c13a4136f0fcbb6406416d53251e620a76a0
  my project/.git/worktrees/my-project-ralph-w3yac0a5-2/commondir: |
    ../..
  my project/.git/worktrees/my-project-ralph-w3yac0a5-2/gitdir: |
    __HOME__/my project-ralph-w3yac0a5-2/.git
  my project/.git/worktrees/my-project-ralph-w3yac0a5-2/index:
    base64: RElSQwAAAAIAAAADazNLLTKLg2NrM0stMouDYwAA/gAAJtYxAACBpAAAAAAAAAAAAAAABu4jY6TfxFbvpmsucZeaH4+PB6IIAAhtaW5lLnR4dAAAazNLLTKLg2NrM0stMouDYwAA/gAAJtYyAACBpAAAAAAAAAAAAAAAGK1fgsN8ldbiJF1nae0btUVnsvBgAAdwbGFuLm1kAAAAazNLLTKLg2NrM0stMouDYwAA/gAAJtY0AACBpAAAAAAAAAAAAAAAGLB9eXRcX0VialuL62S/S7LXZo/MAA50ZXN0L2EudGVzdC5qcwAAAABUUkVFAAAANgAzIDEKzhhR/a7sugSj4nt41912Pd3U6dd0ZXN0ADEgMAopG6wqXvIlLWHHOu/y8b0u7hdqzdBOwbDsANQGvewW95y71mjyVPII
  my project/.git/worktrees/my-project-ralph-w3yac0a5-2/logs/HEAD: |
    0000000000000000000000000000000000000000 08b3c13a4136f0fcbb6406416d53251e620a76a0 Test <test@example.invalid> 1798523693 +0000
  my project/mine.txt: before
  my project/plan.md: |
    - [ ] a
    - [ ] b
    - [ ] c
  my project/test/a.test.js: |
    test('adds', () => {});
