# Written by record.mjs from what commit f62e252 did. Do not edit.
status:
  id: jzadg5r4
  name: old
  status: paused
  reason: interrupted
  iteration: 2
  max_iterations: 10
  session_id: runner-e057c860-fadc-43a1-8dcf-bc98821751d2
  started_at: 2026-12-29T05:51:13.335Z
  detail: The process that ran it has ended.
  archived: false
  folder: __HOME__/my project
  prompt: Work through the plan in plan.md.
  completion_promise: COMPLETE
  host: claude
  elapsed_ms: 7468
  tokens: 240
  cost: 0.0016
  plan: null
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
      status: done
      note: ""
      iterations: 1
      tokens: 120
      cost: 0.0008
      commit: 440968fe64b05b44e294c02562b3ed6552a39d7c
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
      result: pass
      detail: "ticked: b"
      content: cba9c849293625e02f44c0d5cfb7b4c7836d14500aa4ccc4bb8fedb22355eb92
    - gate: guard
      result: pass
      detail: no finding
      content: cba9c849293625e02f44c0d5cfb7b4c7836d14500aa4ccc4bb8fedb22355eb92
    - gate: verify
      result: pass
      detail: test ! -e broken
      content: cba9c849293625e02f44c0d5cfb7b4c7836d14500aa4ccc4bb8fedb22355eb92
      log: checks-2.log
    - gate: commit
      result: pass
      detail: 440968f
      content: cba9c849293625e02f44c0d5cfb7b4c7836d14500aa4ccc4bb8fedb22355eb92
    - gate: landing
      result: pass
      detail: on main
      content: cba9c849293625e02f44c0d5cfb7b4c7836d14500aa4ccc4bb8fedb22355eb92
  proof: null
  examined:
    - "test ! -e broken: passed (before the work: passed)"
    - The changed lines were read for skips, suppressions and the like.
  findings: []
  finding_details: []
  approval: null
  pull_request: null
log:
  - iteration: 2
    ended_at: 2026-12-29T05:51:17.755Z
    agent: claude
    ms: 3048
    tokens: 120
    cost: 0.0008
    files:
      - path: b.txt
        added: 1
        removed: 0
      - path: plan.md
        added: 1
        removed: 1
    gates:
      - gate: claim
        result: pass
        detail: "ticked: b"
        content: cba9c849293625e02f44c0d5cfb7b4c7836d14500aa4ccc4bb8fedb22355eb92
      - gate: guard
        result: pass
        detail: no finding
        content: cba9c849293625e02f44c0d5cfb7b4c7836d14500aa4ccc4bb8fedb22355eb92
      - gate: verify
        result: pass
        detail: test ! -e broken
        content: cba9c849293625e02f44c0d5cfb7b4c7836d14500aa4ccc4bb8fedb22355eb92
        log: checks-2.log
      - gate: commit
        result: pass
        detail: 440968f
        content: cba9c849293625e02f44c0d5cfb7b4c7836d14500aa4ccc4bb8fedb22355eb92
      - gate: landing
        result: pass
        detail: on main
        content: cba9c849293625e02f44c0d5cfb7b4c7836d14500aa4ccc4bb8fedb22355eb92
    words: Did b.
  - iteration: 1
    ended_at: 2026-12-29T05:51:18.208Z
    agent: claude
    ms: 466
    tokens: 120
    cost: 0.0008
    files:
      - path: a.txt
        added: 1
        removed: 0
      - path: plan.md
        added: 1
        removed: 1
    gates: []
    words: Did a.
diff: ""
files:
  .fake-host/1798523477004-22139.json: "{\"messages\":[{\"role\":\"user\",\"content\":\"Work through the plan in plan.md.\\n\\n[Ralph, iteration 1 of 10] The loop ends when every item in plan.md is done and marked so.\\nIf you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.\\nNobody may be watching, so decide what you reasonably can yourself.\\nPut each lasting fact that later iterations would have to find out again in <learned>fact</learned>, on a line of its own in your final reply.\\nYou are worker 1, in a git worktree of your own, and other agents do other tasks at the same time. Stay in this folder, do only your task, and mark it in this folder's plan.md. Ralph merges your work with theirs. Where you need a port or a database of your own, derive it from $RALPH_WORKER.\\nThese checks must pass:\\n- test ! -e broken\\nRalph commits the work once it passes, so you need not.\\nCurrent task (0 of 3 done): a\\nDoD 0/1, remaining: a\\nRules: make one small change at a time; skip no step; fix a failing test or build instead of stopping; tick a box only when it is done, and record the evidence in the plan, leaving the wording of items alone; stop only when truly blocked.\\nEnd your reply once this task is done. Ralph checks it, and gives you the next.\\nThe next iteration starts with no memory, so close with a short hand-off: what you did, what is next.\\nYou may read files, edit files here, and run commands that only read. These are allowed too, as written:\\n- test ! -e broken\"},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"Did a.\"}]}],\"usage\":{\"inputTokens\":100,\"outputTokens\":20}}"
  .fake-host/1798523477109-22150.json: "{\"messages\":[{\"role\":\"user\",\"content\":\"Work through the plan in plan.md.\\n\\n[Ralph, iteration 2 of 10] The loop ends when every item in plan.md is done and marked so.\\nIf you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.\\nNobody may be watching, so decide what you reasonably can yourself.\\nPut each lasting fact that later iterations would have to find out again in <learned>fact</learned>, on a line of its own in your final reply.\\nYou are worker 2, in a git worktree of your own, and other agents do other tasks at the same time. Stay in this folder, do only your task, and mark it in this folder's plan.md. Ralph merges your work with theirs. Where you need a port or a database of your own, derive it from $RALPH_WORKER.\\nThese checks must pass:\\n- test ! -e broken\\nRalph commits the work once it passes, so you need not.\\nCurrent task (0 of 3 done): b\\nDoD 0/1, remaining: b\\nRules: make one small change at a time; skip no step; fix a failing test or build instead of stopping; tick a box only when it is done, and record the evidence in the plan, leaving the wording of items alone; stop only when truly blocked.\\nEnd your reply once this task is done. Ralph checks it, and gives you the next.\\nThe next iteration starts with no memory, so close with a short hand-off: what you did, what is next.\\nYou may read files, edit files here, and run commands that only read. These are allowed too, as written:\\n- test ! -e broken\"},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"Did b.\"}]}],\"usage\":{\"inputTokens\":100,\"outputTokens\":20}}"
  my project-ralph-jzadg5r4-1/.git: |
    gitdir: __HOME__/my project/.git/worktrees/my-project-ralph-jzadg5r4-1
  my project-ralph-jzadg5r4-1/a.txt: |
    a
  my project-ralph-jzadg5r4-1/mine.txt: before
  my project-ralph-jzadg5r4-1/plan.md: |
    - [x] a
    - [ ] b
    - [ ] c
  my project-ralph-jzadg5r4-1/test/a.test.js: |
    test('adds', () => {});
  my project-ralph-jzadg5r4-2/.git: |
    gitdir: __HOME__/my project/.git/worktrees/my-project-ralph-jzadg5r4-2
  my project-ralph-jzadg5r4-2/b.txt: |
    b
  my project-ralph-jzadg5r4-2/mine.txt: before
  my project-ralph-jzadg5r4-2/plan.md: |
    - [ ] a
    - [x] b
    - [ ] c
  my project-ralph-jzadg5r4-2/test/a.test.js: |
    test('adds', () => {});
  my project/.claude/ralph-loop-jzadg5r4.local.md: |
    ---
    version: 2
    active: true
    session_id: "runner-e057c860-fadc-43a1-8dcf-bc98821751d2"
    iteration: 2
    max_iterations: 10
    completion_promise: "COMPLETE"
    started_at: 2026-12-29T05:51:13.335Z
    id: "jzadg5r4"
    status: "running"
    reason: null
    name: "old"
    verify: [{"run":"test ! -e broken"}]
    plan: "plan.md"
    commit: true
    parallel: 2
    host: "claude"
    ---

    Work through the plan in plan.md.
  my project/.claude/ralph/jzadg5r4/baseline-2.log: |
    
    $ test ! -e broken
  my project/.claude/ralph/jzadg5r4/checks-2.log: |
    
    $ test ! -e broken
  my project/.claude/ralph/jzadg5r4/journal.jsonl: |
    {"at":"2026-12-29T05:51:14.748Z","type":"start","loop":{"version":2,"active":true,"session_id":"runner-e057c860-fadc-43a1-8dcf-bc98821751d2","iteration":0,"max_iterations":10,"completion_promise":"COMPLETE","started_at":"2026-12-29T05:51:13.335Z","id":"jzadg5r4","status":"running","reason":null,"name":"old","verify":[{"run":"test ! -e broken"}],"plan":"plan.md","commit":true,"parallel":2,"host":"claude","prompt":"Work through the plan in plan.md.","base":{"tree":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","content":"e4c19d729de4ea1c60e3c3b73921afa39423f15deec5aefa80b00b0d383bda52","head":"0e70e1a9b8d36e1262b81093bae336c939da6a51","clean":true}}}
    {"at":"2026-12-29T05:51:16.384Z","type":"worker","iteration":0,"worker":1,"task":"t1","activity":"working"}
    {"at":"2026-12-29T05:51:16.440Z","type":"worker","iteration":0,"worker":2,"task":"t2","activity":"working"}
    {"at":"2026-12-29T05:51:17.755Z","type":"iteration","iteration":2,"words":"Did b.","elapsed_ms":3048,"tokens":120,"cost":0.0008,"task":"t2","good":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","plan":{"done":1,"total":3},"snapshot":{"tree":"aff7a6067d620a29d27f3671d6d1792c388a1a33","content":"cba9c849293625e02f44c0d5cfb7b4c7836d14500aa4ccc4bb8fedb22355eb92","head":"0e70e1a9b8d36e1262b81093bae336c939da6a51"},"agent":"claude","from":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7"}
    {"at":"2026-12-29T05:51:17.755Z","type":"worker","iteration":2,"worker":2,"task":"t2","activity":"checking"}
    {"at":"2026-12-29T05:51:18.208Z","type":"iteration","iteration":1,"words":"Did a.","elapsed_ms":3514,"tokens":240,"cost":0.0016,"task":"t1","good":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","plan":{"done":1,"total":3},"snapshot":{"tree":"96a75751afbe5fc56e47a734d4cc216c5d1de225","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f","head":"0e70e1a9b8d36e1262b81093bae336c939da6a51"},"agent":"claude","from":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7"}
    {"at":"2026-12-29T05:51:18.208Z","type":"worker","iteration":1,"worker":1,"task":"t1","activity":"checking"}
    {"at":"2026-12-29T05:51:22.110Z","type":"worker","iteration":2,"worker":2,"task":null,"activity":"idle"}
    {"at":"2026-12-29T05:51:22.162Z","type":"gates","iteration":2,"evidence":[{"gate":"claim","result":"pass","detail":"ticked: b","content":"cba9c849293625e02f44c0d5cfb7b4c7836d14500aa4ccc4bb8fedb22355eb92"},{"gate":"guard","result":"pass","detail":"no finding","content":"cba9c849293625e02f44c0d5cfb7b4c7836d14500aa4ccc4bb8fedb22355eb92"},{"gate":"verify","result":"pass","detail":"test ! -e broken","content":"cba9c849293625e02f44c0d5cfb7b4c7836d14500aa4ccc4bb8fedb22355eb92","log":"checks-2.log"},{"gate":"commit","result":"pass","detail":"440968f","content":"cba9c849293625e02f44c0d5cfb7b4c7836d14500aa4ccc4bb8fedb22355eb92"},{"gate":"landing","result":"pass","detail":"on main","content":"cba9c849293625e02f44c0d5cfb7b4c7836d14500aa4ccc4bb8fedb22355eb92"}]}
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
    base64: RElSQwAAAAIAAAAEazNKWS5+FG1rM0pZLkELbQAA/gAAJoQ/AACBpAAAAAAAAAAAAAAAAmF4B5gijRevLTT85M+981VWgyRyAAViLnR4dAAAAAAAazNKUAUzhDdrM0pQBTOENwAA/gAAJkEZAACBpAAAAAAAAAAAAAAABu4jY6TfxFbvpmsucZeaH4+PB6IIAAhtaW5lLnR4dAAAazNKWS5+FG1rM0pZLn4UbQAA/gAAJoRAAACBpAAAAAAAAAAAAAAAGCk2NYwQEIkt5d+j6IJ3w+nO22VZAAdwbGFuLm1kAAAAazNKUAUzhDdrM0pQBTOENwAA/gAAJkEqAACBpAAAAAAAAAAAAAAAGLB9eXRcX0VialuL62S/S7LXZo/MAA50ZXN0L2EudGVzdC5qcwAAAABUUkVFAAAAIwAtMSAxCnRlc3QAMSAwCikbrCpe8iUtYcc67/LxvS7uF2rNTLfV1V2znVpbWJiFFyzxm1rC3sw=
  my project/.git/info/exclude: |
    **/.claude/ralph-loop-*.local.md
    **/.claude/ralph/
  my project/.git/logs/HEAD: |
    0000000000000000000000000000000000000000 0e70e1a9b8d36e1262b81093bae336c939da6a51 Test <test@example.invalid> 1798523472 +0000	commit (initial): Start
    0e70e1a9b8d36e1262b81093bae336c939da6a51 440968fe64b05b44e294c02562b3ed6552a39d7c Test <test@example.invalid> 1798523481 +0000	ralph: loop jzadg5r4
  my project/.git/logs/refs/heads/main: |
    0000000000000000000000000000000000000000 0e70e1a9b8d36e1262b81093bae336c939da6a51 Test <test@example.invalid> 1798523472 +0000	commit (initial): Start
    0e70e1a9b8d36e1262b81093bae336c939da6a51 440968fe64b05b44e294c02562b3ed6552a39d7c Test <test@example.invalid> 1798523481 +0000	ralph: loop jzadg5r4
  my project/.git/objects/0d/16c6a76610b5ff3bc18bc30f5ad2c04fbbf497:
    base64: eAFLyslPUjAyYdBViK6IVUjkAtIKsQpJUDqZCwCGYgeR
  my project/.git/objects/0e/70e1a9b8d36e1262b81093bae336c939da6a51:
    base64: eAGVjUsKwjAQQF3nFLMXJL92UhDxDnqBaWbEQGNLHMXjG7yBb/F2j5fXWouCG+1OmwhkcWlwNyaRPJONFMTjjImRGcfAnSgTo6GX3tcGV3kqHLX7LB+q2yKH8njTUvgEDqc0+BDRw952TP7NVP7MzEWpqfkCUgc1LQ==
  my project/.git/objects/29/1bac2a5ef2252d61c73aeff2f1bd2eee176acd:
    base64: eAErKUpNVTA2ZzA0MDAzMVFI1CtJLS7Ryypm2FBbWRIT75qUFd39OmW/96braf1nAEhxEVM=
  my project/.git/objects/29/36358c1010892de5dfa3e88277c3e9cedb6559:
    base64: eAFLyslPUjAyYdBViFaIVUjkAtIVsQpJIBrIT+YCAIOiB5E=
  my project/.git/objects/44/0968fe64b05b44e294c02562b3ed6552a39d7c:
    base64: eAGVjkFuwzAMBHPWK3hPEUikTUlFEfQNRT5AWXSixLYMRy2Kvr5Gf9A97G12dqjzXBpgFw9tUwUZRy9s2WdGKxgz+pHYu8zZ+YgDhSBOiMwqmy4NrHqrTmIKmVgdMqbgbKQkSsRDpJiFpXdGPtutbnDRZ4O3tve7fsu8Tnoqy5dMJZ9hF4QeqQsWjnaPGf7ONf0nZpIxF3k+AF8hmQ+Z1htMta5w/5F87bfuBco+Kq3UBfBkfgEftk10
  my project/.git/objects/61/780798228d17af2d34fce4cfbdf35556832472:
    base64: eAFLyslPUjBiSOICAA5mAl4=
  my project/.git/objects/78/981922613b2afb6025042ff6bd878ac1994e85:
    base64: eAFLyslPUjBiSOQCAA5kAl0=
  my project/.git/objects/7b/dcc5c2c1d6fe0c60b7242c98e05bf8c0c15272:
    base64: eAErKUpNVTA2ZTA0MDAzMVEoyEnM08tNYVgb33S4Zuq1Ryqx6Zlvpbe6pm/6kAAAOtURCA==
  my project/.git/objects/96/a75751afbe5fc56e47a734d4cc216c5d1de225:
    base64: eAErKUpNVTA0NmUwNDAwMzFRSNQrqShhqJghqZRorfU7QZVF/9ve9q6DM/1aoQpyM/NSwWreKScvuX8k7P2ybL3C6bPk+/vZF3FA1RTkJObp5aYw8IodW54msPW/9cHuw/xRlw747/4y3cQACBRKUotLGDSl12jFfVLVTTxu9f7Tx71678SzzgIAmos4Kg==
  my project/.git/objects/a9/2a231ebb6b36d19394d429cdf5471fb6a9efe1:
    base64: eAErKUpNVTCzYDA0MDAzMVFI0iupKGFIrGCfodQrvl7X5M+T83s/h4Y1qxRBFRTkJObp5aYwaJqZ9ggIdOo+vb/4RVP54ZfnbqdGAgDaph05
  my project/.git/objects/ad/5f82c37c95d6e2245d6769ed1bb54567b2f060:
    base64: eAFLyslPUjAyYdBViFaIVUjkgtBJUDqZCwB/Kgc5
  my project/.git/objects/af/f7a6067d620a29d27f3671d6d1792c388a1a33:
    base64: eAErKUpNVTA0NmUwNDAwMzFRSNIrqShhSKxgn6HUK75e1+TPk/N7P4eGNasUQRXkZualgtW8U05ecv9I2Ptl2XqF02fJ9/ezL+KAqinISczTy01h0DQz7REQ6NR9en/xi6bywy/P3U6NNDEAAoWS1OISBk3pNVpxn1R1E49bvf/0ca/eO/GsswDf6jik
  my project/.git/objects/b0/7d79745c5f45626a5b8beb64bf4bb2d7668fcc:
    base64: eAFLyslPUjAyYShJLS7RUE9MSSlW11HQ0FSwtVOortW05gIAm28Itg==
  my project/.git/objects/ce/1851fdaeecba04a3e27b78d7dd763dddd4e9d7:
    base64: eAErKUpNVTA0MGIwNDAwMzFRyM3MS9UrqShheKecvOT+kbD3y7L1CqfPku/vZ1/EAVVTkJOYp5ebwrA2vulwzdRrj1Ri0zPfSm91Td/0IcHEAAgUSlKLSxg0pddoxX1S1U08bvX+08e9eu/Es84CAPbLLHM=
  my project/.git/objects/ee/2363a4dfc456efa66b2e71979a1f8f8f07a208:
    base64: eAFLyslPUjBjSEpNyy9KBQAd8wRp
  my project/.git/objects/info: null
  my project/.git/objects/pack: null
  my project/.git/ralph/folders: |
    ..
  my project/.git/ralph/loops/jzadg5r4/git/HEAD: |
    ref: refs/heads/none
  my project/.git/ralph/loops/jzadg5r4/git/config: |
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
  my project/.git/ralph/loops/jzadg5r4/git/index:
    base64: RElSQwAAAAIAAAADazNKUAUzhDdrM0pQBTOENwAA/gAAJkEZAACBpAAAAAAAAAAAAAAABu4jY6TfxFbvpmsucZeaH4+PB6IIAAhtaW5lLnR4dAAAazNKUAUB+FlrM0pQBQH4WQAA/gAAJkEQAACBpAAAAAAAAAAAAAAAGK1fgsN8ldbiJF1nae0btUVnsvBgAAdwbGFuLm1kAAAAazNKUAUzhDdrM0pQBTOENwAA/gAAJkEqAACBpAAAAAAAAAAAAAAAGLB9eXRcX0VialuL62S/S7LXZo/MAA50ZXN0L2EudGVzdC5qcwAAAABUUkVFAAAANgAzIDEKzhhR/a7sugSj4nt41912Pd3U6dd0ZXN0ADEgMAopG6wqXvIlLWHHOu/y8b0u7hdqzeVK1xKHC1cm6JDg2o/7laSAxXTd
  my project/.git/ralph/loops/jzadg5r4/git/index-1:
    base64: RElSQwAAAAIAAAAEazNKVQV8CVtrM0pVBXwJWwAA/gAAJkGtAACBpAAAAAAAAAAAAAAAAniYGSJhOyr7YCUEL/a9h4rBmU6FAAVhLnR4dAAAAAAAazNKUw2XO7lrM0pTDZc7uQAA/gAAJkGLAACBpAAAAAAAAAAAAAAABu4jY6TfxFbvpmsucZeaH4+PB6IIAAhtaW5lLnR4dAAAazNKVQV8CVtrM0pVBXwJWwAA/gAAJkGZAACBpAAAAAAAAAAAAAAAGA0WxqdmELX/O8GLww9a0sBPu/SXAAdwbGFuLm1kAAAAazNKUw2XO7lrM0pTDZc7uQAA/gAAJkGbAACBpAAAAAAAAAAAAAAAGLB9eXRcX0VialuL62S/S7LXZo/MAA50ZXN0L2EudGVzdC5qcwAAAABUUkVFAAAANgA0IDEKlqdXUa++X8VuR6c01MwhbF0d4iV0ZXN0ADEgMAopG6wqXvIlLWHHOu/y8b0u7hdqzZiluQIYR+SUebA+VREeUekcVfcU
  my project/.git/ralph/loops/jzadg5r4/git/index-1.json: "{\"leftOut\":[],\"ignored\":[],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\"plan.md\",\"a.txt\"]}"
  my project/.git/ralph/loops/jzadg5r4/git/index-2:
    base64: RElSQwAAAAIAAAAEazNKVQwpBVVrM0pVDCkFVQAA/gAAJkEKAACBpAAAAAAAAAAAAAAAAmF4B5gijRevLTT85M+981VWgyRyAAViLnR4dAAAAAAAazNKUxJb77VrM0pTElvvtQAA/gAAJkGeAACBpAAAAAAAAAAAAAAABu4jY6TfxFbvpmsucZeaH4+PB6IIAAhtaW5lLnR4dAAAazNKVQwpBVVrM0pVDCkFVQAA/gAAJkGfAACBpAAAAAAAAAAAAAAAGCk2NYwQEIkt5d+j6IJ3w+nO22VZAAdwbGFuLm1kAAAAazNKUxKY+LVrM0pTEpj4tQAA/gAAJkGoAACBpAAAAAAAAAAAAAAAGLB9eXRcX0VialuL62S/S7LXZo/MAA50ZXN0L2EudGVzdC5qcwAAAABUUkVFAAAANgA0IDEKr/emBn1iCinSfzZx1tF5LDiKGjN0ZXN0ADEgMAopG6wqXvIlLWHHOu/y8b0u7hdqzVFrmBhoL6RAnEx31vWhwf604Thw
  my project/.git/ralph/loops/jzadg5r4/git/index-2.json: "{\"leftOut\":[],\"ignored\":[],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[]}"
  my project/.git/ralph/loops/jzadg5r4/git/index.json: "{\"leftOut\":[],\"ignored\":[],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[]}"
  my project/.git/ralph/loops/jzadg5r4/git/info/attributes: |
    * -text -filter -ident -working-tree-encoding
  my project/.git/ralph/loops/jzadg5r4/git/info/exclude: |
    **/.claude/ralph-loop-*.local.md
    **/.claude/ralph/
    **/.claude/worktrees/
  my project/.git/ralph/loops/jzadg5r4/git/manifests/96a75751afbe5fc56e47a734d4cc216c5d1de225: "{\"leftOut\":[],\"ignored\":[],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\"plan.md\",\"a.txt\"],\"exact\":false}"
  my project/.git/ralph/loops/jzadg5r4/git/manifests/aff7a6067d620a29d27f3671d6d1792c388a1a33: "{\"leftOut\":[],\"ignored\":[],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[],\"exact\":false}"
  my project/.git/ralph/loops/jzadg5r4/git/manifests/ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7: "{\"leftOut\":[],\"ignored\":[],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\"mine.txt\",\"plan.md\",\"test/a.test.js\"],\"exact\":false}"
  my project/.git/ralph/loops/jzadg5r4/git/notices.json: '{"told":[],"allowance":104857440,"large":104857600}'
  my project/.git/ralph/loops/jzadg5r4/git/refs/heads/.keep: ""
  my project/.git/ralph/loops/jzadg5r4/journal.jsonl: |
    {"at":"2026-12-29T05:51:14.748Z","type":"start","loop":{"version":2,"active":true,"session_id":"runner-e057c860-fadc-43a1-8dcf-bc98821751d2","iteration":0,"max_iterations":10,"completion_promise":"COMPLETE","started_at":"2026-12-29T05:51:13.335Z","id":"jzadg5r4","status":"running","reason":null,"name":"old","verify":[{"run":"test ! -e broken"}],"plan":"plan.md","commit":true,"parallel":2,"host":"claude","prompt":"Work through the plan in plan.md.","base":{"tree":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","content":"e4c19d729de4ea1c60e3c3b73921afa39423f15deec5aefa80b00b0d383bda52","head":"0e70e1a9b8d36e1262b81093bae336c939da6a51","clean":true}}}
    {"at":"2026-12-29T05:51:16.384Z","type":"worker","iteration":0,"worker":1,"task":"t1","activity":"working"}
    {"at":"2026-12-29T05:51:16.440Z","type":"worker","iteration":0,"worker":2,"task":"t2","activity":"working"}
    {"at":"2026-12-29T05:51:17.755Z","type":"iteration","iteration":2,"words":"Did b.","elapsed_ms":3048,"tokens":120,"cost":0.0008,"task":"t2","good":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","plan":{"done":1,"total":3},"snapshot":{"tree":"aff7a6067d620a29d27f3671d6d1792c388a1a33","content":"cba9c849293625e02f44c0d5cfb7b4c7836d14500aa4ccc4bb8fedb22355eb92","head":"0e70e1a9b8d36e1262b81093bae336c939da6a51"},"agent":"claude","from":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7"}
    {"at":"2026-12-29T05:51:17.755Z","type":"worker","iteration":2,"worker":2,"task":"t2","activity":"checking"}
    {"at":"2026-12-29T05:51:18.208Z","type":"iteration","iteration":1,"words":"Did a.","elapsed_ms":3514,"tokens":240,"cost":0.0016,"task":"t1","good":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","plan":{"done":1,"total":3},"snapshot":{"tree":"96a75751afbe5fc56e47a734d4cc216c5d1de225","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f","head":"0e70e1a9b8d36e1262b81093bae336c939da6a51"},"agent":"claude","from":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7"}
    {"at":"2026-12-29T05:51:18.208Z","type":"worker","iteration":1,"worker":1,"task":"t1","activity":"checking"}
    {"at":"2026-12-29T05:51:22.110Z","type":"worker","iteration":2,"worker":2,"task":null,"activity":"idle"}
    {"at":"2026-12-29T05:51:22.162Z","type":"gates","iteration":2,"evidence":[{"gate":"claim","result":"pass","detail":"ticked: b","content":"cba9c849293625e02f44c0d5cfb7b4c7836d14500aa4ccc4bb8fedb22355eb92"},{"gate":"guard","result":"pass","detail":"no finding","content":"cba9c849293625e02f44c0d5cfb7b4c7836d14500aa4ccc4bb8fedb22355eb92"},{"gate":"verify","result":"pass","detail":"test ! -e broken","content":"cba9c849293625e02f44c0d5cfb7b4c7836d14500aa4ccc4bb8fedb22355eb92","log":"checks-2.log"},{"gate":"commit","result":"pass","detail":"440968f","content":"cba9c849293625e02f44c0d5cfb7b4c7836d14500aa4ccc4bb8fedb22355eb92"},{"gate":"landing","result":"pass","detail":"on main","content":"cba9c849293625e02f44c0d5cfb7b4c7836d14500aa4ccc4bb8fedb22355eb92"}]}
  my project/.git/ralph/loops/jzadg5r4/lock/21872-322123: ""
  my project/.git/ralph/loops/jzadg5r4/loop.json: |
    {"checksum":1769897157,"value":{"version":2,"folder":"../../../..","loop":{"id":"jzadg5r4","status":"running","reason":null,"prompt":"Work through the plan in plan.md.","started_at":"2026-12-29T05:51:13.335Z","iteration":2,"settings":{"max_iterations":10,"completion_promise":"COMPLETE","name":"old","max_time":null,"max_tokens":null,"max_cost":null,"stall":5,"verify":[{"run":"test ! -e broken"}],"verify_timeout":"10m","hidden_check":[],"guard":"warn","protect":[],"review":false,"reviewer":null,"accept":[],"plan":"plan.md","until_moved":null,"write_plan":null,"task":[],"attempts":5,"commit":true,"parallel":2,"minimize":null,"maximize":null,"target":null,"items_per_iteration":0,"reflect_every":0,"reflect_instructions":null,"approve_each":false,"deliver":"edit-only","autofix":"none","merge":"never","max_wait":"1h","host":"claude","fallback":[],"allow":[],"host_args":[],"context":"fresh","iteration_timeout":"1h","setup":null,"preset":null,"background_wait":"1m","ci_grace":"1m","trusted_bots":[],"checkpoints":true,"notify":true},"phase":"judging","detail":"","stopped_by":null,"archived":false,"owner":{"kind":"runner","session":"runner-e057c860-fadc-43a1-8dcf-bc98821751d2","process":{"pid":99999999,"born":"322123"},"agent_edits_state":false,"cursor":null,"handed_at":0,"yielded":false,"wake_at":0},"usage":{"elapsed_ms":7468,"clock":3231117,"tokens":240,"cost":0.0016},"work":{"base":{"tree":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","content":"e4c19d729de4ea1c60e3c3b73921afa39423f15deec5aefa80b00b0d383bda52","head":"0e70e1a9b8d36e1262b81093bae336c939da6a51","clean":true},"last":null,"good":null,"move":null,"unchanged":0,"signal":{"kind":"none"},"evidence":[{"gate":"claim","result":"pass","detail":"ticked: b","content":"cba9c849293625e02f44c0d5cfb7b4c7836d14500aa4ccc4bb8fedb22355eb92"},{"gate":"guard","result":"pass","detail":"no finding","content":"cba9c849293625e02f44c0d5cfb7b4c7836d14500aa4ccc4bb8fedb22355eb92"},{"gate":"verify","result":"pass","detail":"test ! -e broken","content":"cba9c849293625e02f44c0d5cfb7b4c7836d14500aa4ccc4bb8fedb22355eb92","log":"checks-2.log"},{"gate":"commit","result":"pass","detail":"440968f","content":"cba9c849293625e02f44c0d5cfb7b4c7836d14500aa4ccc4bb8fedb22355eb92"},{"gate":"landing","result":"pass","detail":"on main","content":"cba9c849293625e02f44c0d5cfb7b4c7836d14500aa4ccc4bb8fedb22355eb92"}]},"tasks":{"current":null,"records":{"t1":{"status":"open","note":"","iterations":1,"tokens":120,"cost":0.0008,"idle":0,"marked":0,"began":1,"marked_before":0},"t2":{"status":"done","note":"","iterations":1,"tokens":120,"cost":0.0008,"idle":0,"marked":0,"began":1,"marked_before":0,"work":{"from":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","to":"aff7a6067d620a29d27f3671d6d1792c388a1a33","name":"kept-2-t2"},"commit":"440968fe64b05b44e294c02562b3ed6552a39d7c","parent":"0e70e1a9b8d36e1262b81093bae336c939da6a51","finished":2}},"skipped":[],"blocked_in_a_row":0},"memory":{"facts":[],"guidance":[],"tries":[]},"messages":{"feedback":[],"guidance":[],"guidance_given":[],"handoff":"","notices":[]},"approval":null,"edits":{"values":{},"shown":false},"unavailable":{},"gates":{"guard":{"findings":[],"sent":[],"settled":[],"since":2,"examined":["test ! -e broken: passed (before the work: passed)"]}},"parallel":{"branch":"refs/heads/main","landed":"440968fe64b05b44e294c02562b3ed6552a39d7c","plan":"plan.md","base":{"tree":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","content":"e4c19d729de4ea1c60e3c3b73921afa39423f15deec5aefa80b00b0d383bda52","head":"0e70e1a9b8d36e1262b81093bae336c939da6a51","clean":true},"workers":[{"number":1,"top":"../my project-ralph-jzadg5r4-1","folder":"../my project-ralph-jzadg5r4-1","prepared":true,"outdated":false,"carry":null,"conflicts":[],"landing":null,"closing":false,"allowance":0,"held_until":0,"owner":{"cursor":null,"handed_at":1798523477120,"job":{"pid":99999999,"born":"322559"}},"work":{"last":{"iteration":1,"words":"Did a.","elapsed_ms":3514,"tokens":240,"cost":0.0016,"task":"t1","good":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","plan":{"done":1,"total":3},"snapshot":{"tree":"96a75751afbe5fc56e47a734d4cc216c5d1de225","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f","head":"0e70e1a9b8d36e1262b81093bae336c939da6a51"},"agent":"claude"},"good":{"tree":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","content":"e4c19d729de4ea1c60e3c3b73921afa39423f15deec5aefa80b00b0d383bda52","head":"0e70e1a9b8d36e1262b81093bae336c939da6a51","branch":""},"move":null,"unchanged":0,"signal":{"kind":"none"},"evidence":[]},"messages":{"feedback":[],"guidance":[],"guidance_given":[],"handoff":""},"stop":null,"detail":"","iteration":1,"phase":"judging","approval":null,"task":"t1"},{"number":2,"top":"../my project-ralph-jzadg5r4-2","folder":"../my project-ralph-jzadg5r4-2","prepared":true,"outdated":false,"carry":null,"conflicts":[],"landing":{"commit":"440968fe64b05b44e294c02562b3ed6552a39d7c","files":{"tree":"aff7a6067d620a29d27f3671d6d1792c388a1a33","content":"cba9c849293625e02f44c0d5cfb7b4c7836d14500aa4ccc4bb8fedb22355eb92","head":"440968fe64b05b44e294c02562b3ed6552a39d7c"}},"closing":false,"allowance":0,"held_until":0,"owner":{"cursor":null,"handed_at":1798523477245},"work":{"last":{"iteration":2,"words":"Did b.","elapsed_ms":3048,"tokens":120,"cost":0.0008,"task":"t2","good":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","plan":{"done":1,"total":3},"snapshot":{"tree":"aff7a6067d620a29d27f3671d6d1792c388a1a33","content":"cba9c849293625e02f44c0d5cfb7b4c7836d14500aa4ccc4bb8fedb22355eb92","head":"440968fe64b05b44e294c02562b3ed6552a39d7c"},"agent":"claude"},"good":{"tree":"aff7a6067d620a29d27f3671d6d1792c388a1a33","content":"cba9c849293625e02f44c0d5cfb7b4c7836d14500aa4ccc4bb8fedb22355eb92","head":"440968fe64b05b44e294c02562b3ed6552a39d7c","branch":""},"move":null,"unchanged":0,"signal":{"kind":"none"},"evidence":[{"gate":"claim","result":"pass","detail":"ticked: b","content":"cba9c849293625e02f44c0d5cfb7b4c7836d14500aa4ccc4bb8fedb22355eb92"},{"gate":"guard","result":"pass","detail":"no finding","content":"cba9c849293625e02f44c0d5cfb7b4c7836d14500aa4ccc4bb8fedb22355eb92"},{"gate":"verify","result":"pass","detail":"test ! -e broken","content":"cba9c849293625e02f44c0d5cfb7b4c7836d14500aa4ccc4bb8fedb22355eb92","log":"checks-2.log"},{"gate":"commit","result":"pass","detail":"440968f","content":"cba9c849293625e02f44c0d5cfb7b4c7836d14500aa4ccc4bb8fedb22355eb92"},{"gate":"landing","result":"pass","detail":"on main","content":"cba9c849293625e02f44c0d5cfb7b4c7836d14500aa4ccc4bb8fedb22355eb92"}]},"messages":{"feedback":["Ticked, and the checks pass: \"b\". Before the next task, verify the result yourself as its user would, and untick what does not hold. You may then tidy what you changed, without changing its behaviour."],"guidance":[],"guidance_given":[],"handoff":""},"stop":null,"detail":"","iteration":2,"phase":"between","approval":null,"task":null}]}},"texts":["---\nversion: 2\nactive: true\nsession_id: \"runner-e057c860-fadc-43a1-8dcf-bc98821751d2\"\niteration: 2\nmax_iterations: 10\ncompletion_promise: \"COMPLETE\"\nstarted_at: 2026-12-29T05:51:13.335Z\nid: \"jzadg5r4\"\nstatus: \"running\"\nreason: null\nname: \"old\"\nverify: [{\"run\":\"test ! -e broken\"}]\nplan: \"plan.md\"\ncommit: true\nparallel: 2\nhost: \"claude\"\n---\n\nWork through the plan in plan.md.\n"]}}
  my project/.git/ralph/loops/jzadg5r4/loop.json.tmp: |
    {"checksum":747833525,"value":{"version":2,"folder":"../../../..","loop":{"id":"jzadg5r4","status":"running","reason":null,"prompt":"Work through the plan in plan.md.","started_at":"2026-12-29T05:51:13.335Z","iteration":2,"settings":{"max_iterations":10,"completion_promise":"COMPLETE","name":"old","max_time":null,"max_tokens":null,"max_cost":null,"stall":5,"verify":[{"run":"test ! -e broken"}],"verify_timeout":"10m","hidden_check":[],"guard":"warn","protect":[],"review":false,"reviewer":null,"accept":[],"plan":"plan.md","until_moved":null,"write_plan":null,"task":[],"attempts":5,"commit":true,"parallel":2,"minimize":null,"maximize":null,"target":null,"items_per_iteration":0,"reflect_every":0,"reflect_instructions":null,"approve_each":false,"deliver":"edit-only","autofix":"none","merge":"never","max_wait":"1h","host":"claude","fallback":[],"allow":[],"host_args":[],"context":"fresh","iteration_timeout":"1h","setup":null,"preset":null,"background_wait":"1m","ci_grace":"1m","trusted_bots":[],"checkpoints":true,"notify":true},"phase":"judging","detail":"","stopped_by":null,"archived":false,"owner":{"kind":"runner","session":"runner-e057c860-fadc-43a1-8dcf-bc98821751d2","process":{"pid":99999999,"born":"322123"},"agent_edits_state":false,"cursor":null,"handed_at":0,"yielded":false,"wake_at":0},"usage":{"elapsed_ms":7527,"clock":3231176,"tokens":240,"cost":0.0016},"work":{"base":{"tree":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","content":"e4c19d729de4ea1c60e3c3b73921afa39423f15deec5aefa80b00b0d383bda52","head":"0e70e1a9b8d36e1262b81093bae336c939da6a51","clean":true},"last":null,"good":null,"move":null,"unchanged":0,"signal":{"kind":"none"},"evidence":[{"gate":"claim","result":"pass","detail":"ticked: b","content":"cba9c849293625e02f44c0d5cfb7b4c7836d14500aa4ccc4bb8fedb22355eb92"},{"gate":"guard","result":"pass","detail":"no finding","content":"cba9c849293625e02f44c0d5cfb7b4c7836d14500aa4ccc4bb8fedb22355eb92"},{"gate":"verify","result":"pass","detail":"test ! -e broken","content":"cba9c849293625e02f44c0d5cfb7b4c7836d14500aa4ccc4bb8fedb22355eb92","log":"checks-2.log"},{"gate":"commit","result":"pass","detail":"440968f","content":"cba9c849293625e02f44c0d5cfb7b4c7836d14500aa4ccc4bb8fedb22355eb92"},{"gate":"landing","result":"pass","detail":"on main","content":"cba9c849293625e02f44c0d5cfb7b4c7836d14500aa4ccc4bb8fedb22355eb92"}]},"tasks":{"current":null,"records":{"t1":{"status":"open","note":"","iterations":1,"tokens":120,"cost":0.0008,"idle":0,"marked":0,"began":1,"marked_before":0},"t2":{"status":"done","note":"","iterations":1,"tokens":120,"cost":0.0008,"idle":0,"marked":0,"began":1,"marked_before":0,"work":{"from":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","to":"aff7a6067d620a29d27f3671d6d1792c388a1a33","name":"kept-2-t2"},"commit":"440968fe64b05b44e294c02562b3ed6552a39d7c","parent":"0e70e1a9b8d36e1262b81093bae336c939da6a51","finished":2}},"skipped":[],"blocked_in_a_row":0},"memory":{"facts":[],"guidance":[],"tries":[]},"messages":{"feedback":[],"guidance":[],"guidance_given":[],"handoff":"","notices":[]},"approval":null,"edits":{"values":{},"shown":false},"unavailable":{},"gates":{"guard":{"findings":[],"sent":[],"settled":[],"since":2,"examined":["test ! -e broken: passed (before the work: passed)"]}},"parallel":{"branch":"refs/heads/main","landed":"440968fe64b05b44e294c02562b3ed6552a39d7c","plan":"plan.md","base":{"tree":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","content":"e4c19d729de4ea1c60e3c3b73921afa39423f15deec5aefa80b00b0d383bda52","head":"0e70e1a9b8d36e1262b81093bae336c939da6a51","clean":true},"workers":[{"number":1,"top":"../my project-ralph-jzadg5r4-1","folder":"../my project-ralph-jzadg5r4-1","prepared":true,"outdated":false,"carry":null,"conflicts":[],"landing":null,"closing":false,"allowance":0,"held_until":0,"owner":{"cursor":null,"handed_at":1798523477120,"job":{"pid":99999999,"born":"322559"}},"work":{"last":{"iteration":1,"words":"Did a.","elapsed_ms":3514,"tokens":240,"cost":0.0016,"task":"t1","good":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","plan":{"done":1,"total":3},"snapshot":{"tree":"96a75751afbe5fc56e47a734d4cc216c5d1de225","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f","head":"0e70e1a9b8d36e1262b81093bae336c939da6a51"},"agent":"claude"},"good":{"tree":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","content":"e4c19d729de4ea1c60e3c3b73921afa39423f15deec5aefa80b00b0d383bda52","head":"0e70e1a9b8d36e1262b81093bae336c939da6a51","branch":""},"move":null,"unchanged":0,"signal":{"kind":"none"},"evidence":[]},"messages":{"feedback":[],"guidance":[],"guidance_given":[],"handoff":""},"stop":null,"detail":"","iteration":1,"phase":"judging","approval":null,"task":"t1"},{"number":2,"top":"../my project-ralph-jzadg5r4-2","folder":"../my project-ralph-jzadg5r4-2","prepared":true,"outdated":false,"carry":null,"conflicts":[],"landing":null,"closing":false,"allowance":0,"held_until":0,"owner":{"cursor":null,"handed_at":1798523477245},"work":{"last":{"iteration":2,"words":"Did b.","elapsed_ms":3048,"tokens":120,"cost":0.0008,"task":"t2","good":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","plan":{"done":1,"total":3},"snapshot":{"tree":"aff7a6067d620a29d27f3671d6d1792c388a1a33","content":"cba9c849293625e02f44c0d5cfb7b4c7836d14500aa4ccc4bb8fedb22355eb92","head":"440968fe64b05b44e294c02562b3ed6552a39d7c","branch":""},"agent":"claude"},"good":{"tree":"aff7a6067d620a29d27f3671d6d1792c388a1a33","content":"cba9c849293625e02f44c0d5cfb7b4c7836d14500aa4ccc4bb8fedb22355eb92","head":"440968fe64b05b44e294c02562b3ed6552a39d7c","branch":""},"move":null,"unchanged":0,"signal":{"kind":"none"},"evidence":[{"gate":"claim","result":"pass","detail":"ticked: b","content":"cba9c849293625e02f44c0d5cfb7b4c7836d14500aa4ccc4bb8fedb22355eb92"},{"gate":"guard","result":"pass","detail":"no finding","content":"cba9c849293625e02f44c0d5cfb7b4c7836d14500aa4ccc4bb8fedb22355eb92"},{"gate":"verify","result":"pass","detail":"test ! -e broken","content":"cba9c849293625e02f44c0d5cfb7b4c7836d14500aa4ccc4bb8fedb22355eb92","log":"checks-2.log"},{"gate":"commit","result":"pass","detail":"440968f","content":"cba9c849293625e02f44c0d5cfb7b4c7836d14500aa4ccc4bb8fedb22355eb92"},{"gate":"landing","result":"pass","detail":"on main","content":"cba9c849293625e02f44c0d5cfb7b4c7836d14500aa4ccc4bb8fedb22355eb92"}]},"messages":{"feedback":["Ticked, and the checks pass: \"b\". Before the next task, verify the result yourself as its user would, and untick what does not hold. You may then tidy what you changed, without changing its behaviour."],"guidance":[],"guidance_given":[],"handoff":""},"stop":null,"detail":"","iteration":2,"phase":"between","approval":null,"task":null}]}},"texts":["---\nversion: 2\nactive: true\nsession_id: \"runner-e057c860-fadc-43a1-8dcf-bc98821751d2\"\niteration: 2\nmax_iterations: 10\ncompletion_promise: \"COMPLETE\"\nstarted_at: 2026-12-29T05:51:13.335Z\nid: \"jzadg5r4\"\nstatus: \"running\"\nreason: null\nname: \"old\"\nverify: [{\"run\":\"test ! -e broken\"}]\nplan: \"plan.md\"\ncommit: true\nparallel: 2\nhost: \"claude\"\n---\n\nWork through the plan in plan.md.\n"]}}
  my project/.git/ralph/loops/jzadg5r4/plan.json: |
    {"checksum":3049532968,"value":{"open":["a","c"],"done":["b"],"deleted":[],"requiredOnly":true}}
  my project/.git/ralph/loops/jzadg5r4/results/5ec0e7f4e1f60f7d82db0dcc5b7ed327.json: |
    {"checksum":2513942322,"value":{"code":0,"timedOut":false,"command":"test ! -e broken","passed":true,"ms":167.985107421875,"log":"__HOME__/my project/.claude/ralph/jzadg5r4/checks-2.log","output":"","tries":1,"changed":[],"content":"cba9c849293625e02f44c0d5cfb7b4c7836d14500aa4ccc4bb8fedb22355eb92"}}
  my project/.git/ralph/loops/jzadg5r4/results/a5fc9da51034407137c01073801d5f50.json: |
    {"checksum":1667073601,"value":{"code":0,"timedOut":false,"command":"test ! -e broken","passed":true,"ms":106.985107421875,"log":"__HOME__/my project/.claude/ralph/jzadg5r4/baseline-2.log","output":"","tries":1}}
  my project/.git/ralph/loops/jzadg5r4/tasks.json: |
    {"checksum":1273123748,"value":{"tasks":[{"key":"t1","id":"1","title":"a","needs":[],"priority":0,"required":true,"lastCheck":false,"marks":{"count":0,"all":false},"given":false,"givenItems":[]},{"key":"t2","id":"2","title":"b","needs":[],"priority":0,"required":true,"lastCheck":false,"marks":{"count":1,"all":true},"given":false,"givenItems":[]},{"key":"t3","id":"3","title":"c","needs":[],"priority":0,"required":true,"lastCheck":false,"marks":{"count":0,"all":false},"given":false,"givenItems":[]}],"keys":3}}
  my project/.git/ralph/loops/jzadg5r4/workers/1/plan-given: |
    - [ ] a
    - [ ] b
    - [ ] c
  my project/.git/ralph/loops/jzadg5r4/workers/1/plan.json: |
    {"checksum":3157776710,"value":{"open":["b","c"],"done":["a"],"deleted":[],"requiredOnly":true}}
  my project/.git/ralph/loops/jzadg5r4/workers/1/tasks.json: |
    {"checksum":3630200038,"value":{"tasks":[{"key":"t1","id":"1","title":"a","needs":[],"priority":0,"required":true,"lastCheck":false,"marks":{"count":1,"all":true},"given":false,"givenItems":[]},{"key":"t2","id":"2","title":"b","needs":[],"priority":0,"required":true,"lastCheck":false,"marks":{"count":0,"all":false},"given":false,"givenItems":[]},{"key":"t3","id":"3","title":"c","needs":[],"priority":0,"required":true,"lastCheck":false,"marks":{"count":0,"all":false},"given":false,"givenItems":[]}],"keys":3}}
  my project/.git/ralph/loops/jzadg5r4/workers/2/plan-after: |
    - [ ] a
    - [x] b
    - [ ] c
  my project/.git/ralph/loops/jzadg5r4/workers/2/plan-before: |
    - [ ] a
    - [ ] b
    - [ ] c
  my project/.git/ralph/loops/jzadg5r4/workers/2/plan-given: |
    - [ ] a
    - [ ] b
    - [ ] c
  my project/.git/ralph/loops/jzadg5r4/workers/2/plan.json: |
    {"checksum":3049532968,"value":{"open":["a","c"],"done":["b"],"deleted":[],"requiredOnly":true}}
  my project/.git/ralph/loops/jzadg5r4/workers/2/tasks.json: |
    {"checksum":1273123748,"value":{"tasks":[{"key":"t1","id":"1","title":"a","needs":[],"priority":0,"required":true,"lastCheck":false,"marks":{"count":0,"all":false},"given":false,"givenItems":[]},{"key":"t2","id":"2","title":"b","needs":[],"priority":0,"required":true,"lastCheck":false,"marks":{"count":1,"all":true},"given":false,"givenItems":[]},{"key":"t3","id":"3","title":"c","needs":[],"priority":0,"required":true,"lastCheck":false,"marks":{"count":0,"all":false},"given":false,"givenItems":[]}],"keys":3}}
  my project/.git/refs/heads/main: |
    440968fe64b05b44e294c02562b3ed6552a39d7c
  my project/.git/refs/ralph/jzadg5r4/0: |
    ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7
  my project/.git/refs/ralph/jzadg5r4/1: |
    96a75751afbe5fc56e47a734d4cc216c5d1de225
  my project/.git/refs/ralph/jzadg5r4/2: |
    aff7a6067d620a29d27f3671d6d1792c388a1a33
  my project/.git/refs/ralph/jzadg5r4/base: |
    ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7
  my project/.git/refs/ralph/jzadg5r4/good-0: |
    ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7
  my project/.git/refs/ralph/jzadg5r4/kept-2-t2: |
    aff7a6067d620a29d27f3671d6d1792c388a1a33
  my project/.git/refs/tags: null
  my project/.git/worktrees/my-project-ralph-jzadg5r4-1/HEAD: |
    0e70e1a9b8d36e1262b81093bae336c939da6a51
  my project/.git/worktrees/my-project-ralph-jzadg5r4-1/ORIG_HEAD: |
    0e70e1a9b8d36e1262b81093bae336c939da6a51
  my project/.git/worktrees/my-project-ralph-jzadg5r4-1/commondir: |
    ../..
  my project/.git/worktrees/my-project-ralph-jzadg5r4-1/gitdir: |
    __HOME__/my project-ralph-jzadg5r4-1/.git
  my project/.git/worktrees/my-project-ralph-jzadg5r4-1/index:
    base64: RElSQwAAAAIAAAADazNKUw2XO7lrM0pTDZc7uQAA/gAAJkGLAACBpAAAAAAAAAAAAAAABu4jY6TfxFbvpmsucZeaH4+PB6IIAAhtaW5lLnR4dAAAazNKUw2XO7lrM0pTDZc7uQAA/gAAJkGZAACBpAAAAAAAAAAAAAAAGK1fgsN8ldbiJF1nae0btUVnsvBgAAdwbGFuLm1kAAAAazNKUw2XO7lrM0pTDZc7uQAA/gAAJkGbAACBpAAAAAAAAAAAAAAAGLB9eXRcX0VialuL62S/S7LXZo/MAA50ZXN0L2EudGVzdC5qcwAAAABUUkVFAAAANgAzIDEKzhhR/a7sugSj4nt41912Pd3U6dd0ZXN0ADEgMAopG6wqXvIlLWHHOu/y8b0u7hdqzROwdv6W8NJmLjYO1QPFlYHbTtab
  my project/.git/worktrees/my-project-ralph-jzadg5r4-1/logs/HEAD: |
    0000000000000000000000000000000000000000 0e70e1a9b8d36e1262b81093bae336c939da6a51 Test <test@example.invalid> 1798523475 +0000
  my project/.git/worktrees/my-project-ralph-jzadg5r4-2/COMMIT_EDITMSG: |
    b

    Task 2: b
    Ralph loop jzadg5r4, iteration 2.
  my project/.git/worktrees/my-project-ralph-jzadg5r4-2/HEAD: |
    440968fe64b05b44e294c02562b3ed6552a39d7c
  my project/.git/worktrees/my-project-ralph-jzadg5r4-2/ORIG_HEAD: |
    0e70e1a9b8d36e1262b81093bae336c939da6a51
  my project/.git/worktrees/my-project-ralph-jzadg5r4-2/commondir: |
    ../..
  my project/.git/worktrees/my-project-ralph-jzadg5r4-2/gitdir: |
    __HOME__/my project-ralph-jzadg5r4-2/.git
  my project/.git/worktrees/my-project-ralph-jzadg5r4-2/index:
    base64: RElSQwAAAAIAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACBpAAAAAAAAAAAAAAAAGF4B5gijRevLTT85M+981VWgyRyAAViLnR4dAAAAAAAazNKUxJb77VrM0pTElvvtQAA/gAAJkGeAACBpAAAAAAAAAAAAAAABu4jY6TfxFbvpmsucZeaH4+PB6IIAAhtaW5lLnR4dAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACBpAAAAAAAAAAAAAAAACk2NYwQEIkt5d+j6IJ3w+nO22VZAAdwbGFuLm1kAAAAazNKUxKY+LVrM0pTEpj4tQAA/gAAJkGoAACBpAAAAAAAAAAAAAAAGLB9eXRcX0VialuL62S/S7LXZo/MAA50ZXN0L2EudGVzdC5qcwAAAABUUkVFAAAAIwAtMSAxCnRlc3QAMSAwCikbrCpe8iUtYcc67/LxvS7uF2rNFZXzL8gML5af6WI6OmO8c10YYiY=
  my project/.git/worktrees/my-project-ralph-jzadg5r4-2/logs/HEAD: |
    0000000000000000000000000000000000000000 0e70e1a9b8d36e1262b81093bae336c939da6a51 Test <test@example.invalid> 1798523475 +0000
    0e70e1a9b8d36e1262b81093bae336c939da6a51 440968fe64b05b44e294c02562b3ed6552a39d7c Test <test@example.invalid> 1798523480 +0000	commit: b
  my project/b.txt: |
    b
  my project/mine.txt: before
  my project/plan.md: |
    - [ ] a
    - [x] b
    - [ ] c
  my project/test/a.test.js: |
    test('adds', () => {});
