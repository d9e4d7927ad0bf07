# Written by record.mjs from what commit f62e252 did. Do not edit.
status:
  id: k8negqz5
  name: old
  status: paused
  reason: blocked
  iteration: 3
  max_iterations: 10
  session_id: runner-715e66ee-b1c4-4d22-a171-e8c927cf5822
  started_at: 2026-12-29T05:53:25.422Z
  detail: |-
    The agent is blocked:
    - Task 2, "b": no key
    - Task 3, "c": no key
  archived: false
  folder: __HOME__/my project
  prompt: Work through the plan in plan.md.
  completion_promise: COMPLETE
  host: claude
  elapsed_ms: 5752
  tokens: 360
  cost: 0.0024
  plan:
    done: 1
    total: 3
  tasks:
    - id: "1"
      title: a
      needs: []
      status: done
      note: ""
      iterations: 1
      tokens: 120
      cost: 0.0008
      commit: null
    - id: "2"
      title: b
      needs: []
      status: parked
      note: no key
      iterations: 1
      tokens: 120
      cost: 0.0008
      commit: null
    - id: "3"
      title: c
      needs: []
      status: parked
      note: no key
      iterations: 1
      tokens: 120
      cost: 0.0008
      commit: null
  score: null
  gates:
    - gate: claim
      result: pause
      detail: "The agent is blocked: no key"
      content: da47fc56a200c7ecdd082dfaf2d8e157c27b564c3f6dde6da887ed7d19b02c00
  proof: null
  examined: []
  findings: []
  finding_details: []
  approval: null
  pull_request: null
log:
  - iteration: 1
    ended_at: 2026-12-29T05:53:27.588Z
    agent: claude
    ms: 961
    tokens: 120
    cost: 0.0008
    files:
      - path: a.txt
        added: 1
        removed: 0
      - path: plan.md
        added: 1
        removed: 1
    gates:
      - gate: claim
        result: pass
        detail: "ticked: a"
        content: 25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f
      - gate: guard
        result: pass
        detail: no finding
        content: 25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f
      - gate: verify
        result: pass
        detail: test ! -e broken
        content: 25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f
        log: checks-1.log
    words: Did a.
  - iteration: 2
    ended_at: 2026-12-29T05:53:30.594Z
    agent: claude
    ms: 3006
    tokens: 120
    cost: 0.0008
    files:
      - path: half.txt
        added: 1
        removed: 0
    gates:
      - gate: claim
        result: pause
        detail: "The agent is blocked: no key"
        content: da47fc56a200c7ecdd082dfaf2d8e157c27b564c3f6dde6da887ed7d19b02c00
    words: <blocked>no key</blocked>
  - iteration: 3
    ended_at: 2026-12-29T05:53:32.316Z
    agent: claude
    ms: 1723
    tokens: 120
    cost: 0.0007999999999999997
    files:
      - path: half.txt
        added: 1
        removed: 0
    gates:
      - gate: claim
        result: pause
        detail: "The agent is blocked: no key"
        content: da47fc56a200c7ecdd082dfaf2d8e157c27b564c3f6dde6da887ed7d19b02c00
    words: <blocked>no key</blocked>
diff: |2
   a.txt    | 1 +
   half.txt | 1 +
   plan.md  | 2 +-
   3 files changed, 3 insertions(+), 1 deletion(-)

  diff --git a/a.txt b/a.txt
  new file mode 100644
  index 0000000..7898192
  --- /dev/null
  +++ b/a.txt
  @@ -0,0 +1 @@
  +a
  diff --git a/half.txt b/half.txt
  new file mode 100644
  index 0000000..cd41f52
  --- /dev/null
  +++ b/half.txt
  @@ -0,0 +1 @@
  +half
  \ No newline at end of file
  diff --git a/plan.md b/plan.md
  index ad5f82c..0d16c6a 100644
  --- a/plan.md
  +++ b/plan.md
  @@ -1,3 +1,3 @@
  -- [ ] a
  +- [x] a
   - [ ] b
   - [ ] c
files:
  .fake-host/1798523607185-4044.json: '{"messages":[{"role":"user","content":"Work through the plan in plan.md.\n\n[Ralph, iteration 1 of 10] The loop ends when every item in plan.md is done and marked so.\nIf you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.\nNobody may be watching, so decide what you reasonably can yourself.\nPut each lasting fact that later iterations would have to find out again in <learned>fact</learned>, on a line of its own in your final reply.\nThese checks must pass:\n- test ! -e broken\nCurrent task (0 of 3 done): a\nDoD 0/1, remaining: a\nRules: make one small change at a time; skip no step; fix a failing test or build instead of stopping; tick a box only when it is done, and record the evidence in the plan, leaving the wording of items alone; stop only when truly blocked.\nEnd your reply once this task is done. Ralph checks it, and gives you the next.\nThe next iteration starts with no memory, so close with a short hand-off: what you did, what is next.\nYou may read files, edit files here, and run commands that only read. These are allowed too, as written:\n- test ! -e broken"},{"role":"assistant","content":[{"type":"text","text":"Did a."}]}],"usage":{"inputTokens":100,"outputTokens":20}}'
  .fake-host/1798523610266-4447.json: '{"messages":[{"role":"user","content":"Work through the plan in plan.md.\n\n[Ralph, iteration 2 of 10] The loop ends when every item in plan.md is done and marked so.\nIf you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.\nNobody may be watching, so decide what you reasonably can yourself.\nPut each lasting fact that later iterations would have to find out again in <learned>fact</learned>, on a line of its own in your final reply.\nThese checks must pass:\n- test ! -e broken\nCurrent task (1 of 3 done): b\nDoD 0/1, remaining: b\nRules: make one small change at a time; skip no step; fix a failing test or build instead of stopping; tick a box only when it is done, and record the evidence in the plan, leaving the wording of items alone; stop only when truly blocked.\nEnd your reply once this task is done. Ralph checks it, and gives you the next.\nThe next iteration starts with no memory, so close with a short hand-off: what you did, what is next.\nHand-off from iteration 1:\n```text\nDid a.\n```\nTicked, and the checks pass: \"a\". Before the next task, verify the result yourself as its user would, and untick what does not hold. You may then tidy what you changed, without changing its behaviour.\nYou may read files, edit files here, and run commands that only read. These are allowed too, as written:\n- test ! -e broken"},{"role":"assistant","content":[{"type":"text","text":"<blocked>no key</blocked>"}]}],"usage":{"inputTokens":100,"outputTokens":20}}'
  .fake-host/1798523611994-4692.json: '{"messages":[{"role":"user","content":"Work through the plan in plan.md.\n\n[Ralph, iteration 3 of 10] The loop ends when every item in plan.md is done and marked so.\nIf you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.\nNobody may be watching, so decide what you reasonably can yourself.\nPut each lasting fact that later iterations would have to find out again in <learned>fact</learned>, on a line of its own in your final reply.\nThese checks must pass:\n- test ! -e broken\nCurrent task (1 of 3 done): c\nDoD 0/1, remaining: c\nRules: make one small change at a time; skip no step; fix a failing test or build instead of stopping; tick a box only when it is done, and record the evidence in the plan, leaving the wording of items alone; stop only when truly blocked.\nEnd your reply once this task is done. Ralph checks it, and gives you the next.\nParked, with their changes set aside, so leave them for now: b (no key)\nThe next iteration starts with no memory, so close with a short hand-off: what you did, what is next.\nYou may read files, edit files here, and run commands that only read. These are allowed too, as written:\n- test ! -e broken"},{"role":"assistant","content":[{"type":"text","text":"<blocked>no key</blocked>"}]}],"usage":{"inputTokens":100,"outputTokens":20}}'
  my project/.claude/ralph-loop-k8negqz5.local.md: |
    ---
    version: 2
    active: false
    session_id: "runner-715e66ee-b1c4-4d22-a171-e8c927cf5822"
    iteration: 3
    max_iterations: 10
    completion_promise: "COMPLETE"
    started_at: 2026-12-29T05:53:25.422Z
    id: "k8negqz5"
    status: "paused"
    reason: "blocked"
    name: "old"
    verify: [{"run":"test ! -e broken"}]
    plan: "plan.md"
    host: "claude"
    prompted_at: 2026-12-29T05:53:32.104Z
    ---

    Work through the plan in plan.md.
  my project/.claude/ralph/k8negqz5/baseline-1.log: |
    
    $ test ! -e broken
  my project/.claude/ralph/k8negqz5/checks-1.log: |
    
    $ test ! -e broken
  my project/.claude/ralph/k8negqz5/journal.jsonl: |
    {"at":"2026-12-29T05:53:26.659Z","type":"start","loop":{"version":2,"active":true,"session_id":"runner-715e66ee-b1c4-4d22-a171-e8c927cf5822","iteration":0,"max_iterations":10,"completion_promise":"COMPLETE","started_at":"2026-12-29T05:53:25.422Z","id":"k8negqz5","status":"running","reason":null,"name":"old","verify":[{"run":"test ! -e broken"}],"plan":"plan.md","host":"claude","prompt":"Work through the plan in plan.md.","base":{"tree":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","content":"e4c19d729de4ea1c60e3c3b73921afa39423f15deec5aefa80b00b0d383bda52","head":"b403678526755375ef343b8cd875707031d5af6b","clean":true}}}
    {"at":"2026-12-29T05:53:27.588Z","type":"iteration","iteration":1,"words":"Did a.","elapsed_ms":961,"tokens":120,"cost":0.0008,"task":"t1","good":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","plan":{"done":1,"total":3},"snapshot":{"tree":"96a75751afbe5fc56e47a734d4cc216c5d1de225","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f","head":"b403678526755375ef343b8cd875707031d5af6b"},"agent":"claude"}
    {"at":"2026-12-29T05:53:29.823Z","type":"gates","iteration":1,"evidence":[{"gate":"claim","result":"pass","detail":"ticked: a","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"},{"gate":"guard","result":"pass","detail":"no finding","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"},{"gate":"verify","result":"pass","detail":"test ! -e broken","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f","log":"checks-1.log"}]}
    {"at":"2026-12-29T05:53:30.594Z","type":"iteration","iteration":2,"words":"<blocked>no key</blocked>","elapsed_ms":3967,"tokens":240,"cost":0.0016,"task":"t2","good":"96a75751afbe5fc56e47a734d4cc216c5d1de225","plan":{"done":1,"total":3},"snapshot":{"tree":"53a794d6571f1cc0afb9c2ca5b8d30cdcc03039a","content":"da47fc56a200c7ecdd082dfaf2d8e157c27b564c3f6dde6da887ed7d19b02c00","head":"b403678526755375ef343b8cd875707031d5af6b"},"agent":"claude"}
    {"at":"2026-12-29T05:53:31.035Z","type":"gates","iteration":2,"evidence":[{"gate":"claim","result":"pause","detail":"The agent is blocked: no key","content":"da47fc56a200c7ecdd082dfaf2d8e157c27b564c3f6dde6da887ed7d19b02c00"}]}
    {"at":"2026-12-29T05:53:31.035Z","type":"note","iteration":2,"text":"Parked task 2, \"b\": no key"}
    {"at":"2026-12-29T05:53:31.035Z","type":"note","iteration":2,"text":"Set aside, with any edit of yours in them: half.txt. To see that: ralph diff k8negqz5 aside-2"}
    {"at":"2026-12-29T05:53:31.555Z","type":"move","iteration":2,"name":"aside-2","from":"53a794d6571f1cc0afb9c2ca5b8d30cdcc03039a","to":"96a75751afbe5fc56e47a734d4cc216c5d1de225","tree":"96a75751afbe5fc56e47a734d4cc216c5d1de225"}
    {"at":"2026-12-29T05:53:32.316Z","type":"iteration","iteration":3,"words":"<blocked>no key</blocked>","elapsed_ms":5690,"tokens":360,"cost":0.0024,"task":"t3","good":"96a75751afbe5fc56e47a734d4cc216c5d1de225","plan":{"done":1,"total":3},"snapshot":{"tree":"53a794d6571f1cc0afb9c2ca5b8d30cdcc03039a","content":"da47fc56a200c7ecdd082dfaf2d8e157c27b564c3f6dde6da887ed7d19b02c00","head":"b403678526755375ef343b8cd875707031d5af6b"},"agent":"claude"}
    {"at":"2026-12-29T05:53:32.378Z","type":"gates","iteration":3,"evidence":[{"gate":"claim","result":"pause","detail":"The agent is blocked: no key","content":"da47fc56a200c7ecdd082dfaf2d8e157c27b564c3f6dde6da887ed7d19b02c00"}]}
    {"at":"2026-12-29T05:53:32.378Z","type":"status","iteration":3,"status":"paused","reason":"blocked","detail":"The agent is blocked:\n- Task 2, \"b\": no key\n- Task 3, \"c\": no key"}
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
    base64: RElSQwAAAAIAAAADazNK1BIe5JlrM0rUEh7kmQAA/gAAJ0AwAACBpAAAAAAAAAAAAAAABu4jY6TfxFbvpmsucZeaH4+PB6IIAAhtaW5lLnR4dAAAazNK1BIa2bFrM0rUEhrZsQAA/gAAJ0AvAACBpAAAAAAAAAAAAAAAGK1fgsN8ldbiJF1nae0btUVnsvBgAAdwbGFuLm1kAAAAazNK1BMS8SJrM0rUExLxIgAA/gAAJ0BGAACBpAAAAAAAAAAAAAAAGLB9eXRcX0VialuL62S/S7LXZo/MAA50ZXN0L2EudGVzdC5qcwAAAABUUkVFAAAANgAzIDEKzhhR/a7sugSj4nt41912Pd3U6dd0ZXN0ADEgMAopG6wqXvIlLWHHOu/y8b0u7hdqzTXNG0Y0bGWjfJEWqR6LNZOWk/XD
  my project/.git/info/exclude: |
    **/.claude/ralph-loop-*.local.md
    **/.claude/ralph/
  my project/.git/logs/HEAD: |
    0000000000000000000000000000000000000000 b403678526755375ef343b8cd875707031d5af6b Test <test@example.invalid> 1798523604 +0000	commit (initial): Start
  my project/.git/logs/refs/heads/main: |
    0000000000000000000000000000000000000000 b403678526755375ef343b8cd875707031d5af6b Test <test@example.invalid> 1798523604 +0000	commit (initial): Start
  my project/.git/objects/0d/16c6a76610b5ff3bc18bc30f5ad2c04fbbf497:
    base64: eAFLyslPUjAyYdBViK6IVUjkAtIKsQpJUDqZCwCGYgeR
  my project/.git/objects/29/1bac2a5ef2252d61c73aeff2f1bd2eee176acd:
    base64: eAErKUpNVTA2ZzA0MDAzMVFI1CtJLS7Ryypm2FBbWRIT75qUFd39OmW/96braf1nAEhxEVM=
  my project/.git/objects/53/a794d6571f1cc0afb9c2ca5b8d30cdcc03039a:
    base64: eAErKUpNVTA0N2QwNDAwMzFRSNQrqShhqJghqZRorfU7QZVF/9ve9q6DM/1aoQoyEnPSwGrOOn7V8eFSUZEVkSj9fu/Hb/9jZ5OganIz81LBat4pJy+5fyTs/bJsvcLps+T7+9kXcUDVFOQk5unlpjDwih1bniaw9b/1we7D/FGXDvjv/jLdxAAIFEpSi0sYNKXXaMV9UtVNPG71/tPHvXrvxLPOAgANK0Y5
  my project/.git/objects/78/981922613b2afb6025042ff6bd878ac1994e85:
    base64: eAFLyslPUjBiSOQCAA5kAl0=
  my project/.git/objects/96/a75751afbe5fc56e47a734d4cc216c5d1de225:
    base64: eAErKUpNVTA0NmUwNDAwMzFRSNQrqShhqJghqZRorfU7QZVF/9ve9q6DM/1aoQpyM/NSwWreKScvuX8k7P2ybL3C6bPk+/vZF3FA1RTkJObp5aYw8IodW54msPW/9cHuw/xRlw747/4y3cQACBRKUotLGDSl12jFfVLVTTxu9f7Tx71678SzzgIAmos4Kg==
  my project/.git/objects/ad/5f82c37c95d6e2245d6769ed1bb54567b2f060:
    base64: eAFLyslPUjAyYdBViFaIVUjkgtBJUDqZCwB/Kgc5
  my project/.git/objects/b0/7d79745c5f45626a5b8beb64bf4bb2d7668fcc:
    base64: eAFLyslPUjAyYShJLS7RUE9MSSlW11HQ0FSwtVOortW05gIAm28Itg==
  my project/.git/objects/b4/03678526755375ef343b8cd875707031d5af6b:
    base64: eAGVjUEKwjAQAD3nFXsXJGnSbAoi/kE/sM2uGGhsiav4fIM/cA5zGyavtRYFF+1OmwhkcWl0NyaRPJMN5GXAGRMjM0bPnSATo6GX3tcGV3kqHLX7LB+q2yKH8njTUvgEDqc0Dj7aAHvbMfk3U/kzMxelpuYLUQI1Jw==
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
  my project/.git/ralph/loops/k8negqz5/git/HEAD: |
    ref: refs/heads/none
  my project/.git/ralph/loops/k8negqz5/git/config: |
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
  my project/.git/ralph/loops/k8negqz5/git/index:
    base64: RElSQwAAAAIAAAAFazNK1w8FV41rM0rXDwVXjQAA/gAAJ0A9AACBpAAAAAAAAAAAAAAAAniYGSJhOyr7YCUEL/a9h4rBmU6FAAVhLnR4dAAAAAAAazNK3AV77phrM0rcBXvumAAA/gAAJ0YWAACBpAAAAAAAAAAAAAAABM1B9SxMCiQkHRQYdffe+PtPxs1iAAhoYWxmLnR4dAAAazNK1BIe5JlrM0rUEh7kmQAA/gAAJ0AwAACBpAAAAAAAAAAAAAAABu4jY6TfxFbvpmsucZeaH4+PB6IIAAhtaW5lLnR4dAAAazNK1w8FV41rM0rXDwVXjQAA/gAAJ0AvAACBpAAAAAAAAAAAAAAAGA0WxqdmELX/O8GLww9a0sBPu/SXAAdwbGFuLm1kAAAAazNK1BMS8SJrM0rUExLxIgAA/gAAJ0BGAACBpAAAAAAAAAAAAAAAGLB9eXRcX0VialuL62S/S7LXZo/MAA50ZXN0L2EudGVzdC5qcwAAAABUUkVFAAAANgA1IDEKU6eU1lcfHMCvucLKW40wzcwDA5p0ZXN0ADEgMAopG6wqXvIlLWHHOu/y8b0u7hdqzaY6UaelN3hR70eaJ2IIVrFEOSl0
  my project/.git/ralph/loops/k8negqz5/git/index.json: "{\"leftOut\":[],\"ignored\":[\".claude/ralph-loop-k8negqz5.local.md\",\".claude/ralph/\"],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\"half.txt\"]}"
  my project/.git/ralph/loops/k8negqz5/git/info/attributes: |
    * -text -filter -ident -working-tree-encoding
  my project/.git/ralph/loops/k8negqz5/git/info/exclude: |
    **/.claude/ralph-loop-*.local.md
    **/.claude/ralph/
    **/.claude/worktrees/
  my project/.git/ralph/loops/k8negqz5/git/manifests/53a794d6571f1cc0afb9c2ca5b8d30cdcc03039a: "{\"leftOut\":[],\"ignored\":[\".claude/ralph-loop-k8negqz5.local.md\",\".claude/ralph/\"],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\"half.txt\"]}"
  my project/.git/ralph/loops/k8negqz5/git/manifests/96a75751afbe5fc56e47a734d4cc216c5d1de225: "{\"leftOut\":[],\"ignored\":[\".claude/ralph-loop-k8negqz5.local.md\",\".claude/ralph/\"],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[],\"exact\":false}"
  my project/.git/ralph/loops/k8negqz5/git/manifests/ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7: "{\"leftOut\":[],\"ignored\":[],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[],\"exact\":false}"
  my project/.git/ralph/loops/k8negqz5/git/notices.json: '{"told":[],"allowance":104857566,"large":104857600}'
  my project/.git/ralph/loops/k8negqz5/git/refs/heads/.keep: ""
  my project/.git/ralph/loops/k8negqz5/journal.jsonl: |
    {"at":"2026-12-29T05:53:26.659Z","type":"start","loop":{"version":2,"active":true,"session_id":"runner-715e66ee-b1c4-4d22-a171-e8c927cf5822","iteration":0,"max_iterations":10,"completion_promise":"COMPLETE","started_at":"2026-12-29T05:53:25.422Z","id":"k8negqz5","status":"running","reason":null,"name":"old","verify":[{"run":"test ! -e broken"}],"plan":"plan.md","host":"claude","prompt":"Work through the plan in plan.md.","base":{"tree":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","content":"e4c19d729de4ea1c60e3c3b73921afa39423f15deec5aefa80b00b0d383bda52","head":"b403678526755375ef343b8cd875707031d5af6b","clean":true}}}
    {"at":"2026-12-29T05:53:27.588Z","type":"iteration","iteration":1,"words":"Did a.","elapsed_ms":961,"tokens":120,"cost":0.0008,"task":"t1","good":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","plan":{"done":1,"total":3},"snapshot":{"tree":"96a75751afbe5fc56e47a734d4cc216c5d1de225","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f","head":"b403678526755375ef343b8cd875707031d5af6b"},"agent":"claude"}
    {"at":"2026-12-29T05:53:29.823Z","type":"gates","iteration":1,"evidence":[{"gate":"claim","result":"pass","detail":"ticked: a","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"},{"gate":"guard","result":"pass","detail":"no finding","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"},{"gate":"verify","result":"pass","detail":"test ! -e broken","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f","log":"checks-1.log"}]}
    {"at":"2026-12-29T05:53:30.594Z","type":"iteration","iteration":2,"words":"<blocked>no key</blocked>","elapsed_ms":3967,"tokens":240,"cost":0.0016,"task":"t2","good":"96a75751afbe5fc56e47a734d4cc216c5d1de225","plan":{"done":1,"total":3},"snapshot":{"tree":"53a794d6571f1cc0afb9c2ca5b8d30cdcc03039a","content":"da47fc56a200c7ecdd082dfaf2d8e157c27b564c3f6dde6da887ed7d19b02c00","head":"b403678526755375ef343b8cd875707031d5af6b"},"agent":"claude"}
    {"at":"2026-12-29T05:53:31.035Z","type":"gates","iteration":2,"evidence":[{"gate":"claim","result":"pause","detail":"The agent is blocked: no key","content":"da47fc56a200c7ecdd082dfaf2d8e157c27b564c3f6dde6da887ed7d19b02c00"}]}
    {"at":"2026-12-29T05:53:31.035Z","type":"note","iteration":2,"text":"Parked task 2, \"b\": no key"}
    {"at":"2026-12-29T05:53:31.035Z","type":"note","iteration":2,"text":"Set aside, with any edit of yours in them: half.txt. To see that: ralph diff k8negqz5 aside-2"}
    {"at":"2026-12-29T05:53:31.555Z","type":"move","iteration":2,"name":"aside-2","from":"53a794d6571f1cc0afb9c2ca5b8d30cdcc03039a","to":"96a75751afbe5fc56e47a734d4cc216c5d1de225","tree":"96a75751afbe5fc56e47a734d4cc216c5d1de225"}
    {"at":"2026-12-29T05:53:32.316Z","type":"iteration","iteration":3,"words":"<blocked>no key</blocked>","elapsed_ms":5690,"tokens":360,"cost":0.0024,"task":"t3","good":"96a75751afbe5fc56e47a734d4cc216c5d1de225","plan":{"done":1,"total":3},"snapshot":{"tree":"53a794d6571f1cc0afb9c2ca5b8d30cdcc03039a","content":"da47fc56a200c7ecdd082dfaf2d8e157c27b564c3f6dde6da887ed7d19b02c00","head":"b403678526755375ef343b8cd875707031d5af6b"},"agent":"claude"}
    {"at":"2026-12-29T05:53:32.378Z","type":"gates","iteration":3,"evidence":[{"gate":"claim","result":"pause","detail":"The agent is blocked: no key","content":"da47fc56a200c7ecdd082dfaf2d8e157c27b564c3f6dde6da887ed7d19b02c00"}]}
    {"at":"2026-12-29T05:53:32.378Z","type":"status","iteration":3,"status":"paused","reason":"blocked","detail":"The agent is blocked:\n- Task 2, \"b\": no key\n- Task 3, \"c\": no key"}
  my project/.git/ralph/loops/k8negqz5/loop.json: |
    {"checksum":1921000382,"value":{"version":2,"folder":"../../../..","loop":{"id":"k8negqz5","status":"paused","reason":"blocked","prompt":"Work through the plan in plan.md.","started_at":"2026-12-29T05:53:25.422Z","iteration":3,"settings":{"max_iterations":10,"completion_promise":"COMPLETE","name":"old","max_time":null,"max_tokens":null,"max_cost":null,"stall":5,"verify":[{"run":"test ! -e broken"}],"verify_timeout":"10m","hidden_check":[],"guard":"warn","protect":[],"review":false,"reviewer":null,"accept":[],"plan":"plan.md","until_moved":null,"write_plan":null,"task":[],"attempts":5,"commit":false,"parallel":1,"minimize":null,"maximize":null,"target":null,"items_per_iteration":0,"reflect_every":0,"reflect_instructions":null,"approve_each":false,"deliver":"edit-only","autofix":"none","merge":"never","max_wait":"1h","host":"claude","fallback":[],"allow":[],"host_args":[],"context":"fresh","iteration_timeout":"1h","setup":null,"preset":null,"background_wait":"1m","ci_grace":"1m","trusted_bots":[],"checkpoints":true,"notify":true},"phase":"between","detail":"The agent is blocked:\n- Task 2, \"b\": no key\n- Task 3, \"c\": no key","stopped_by":null,"archived":false,"owner":{"kind":"runner","session":"runner-715e66ee-b1c4-4d22-a171-e8c927cf5822","process":{"pid":99999999,"born":"335339"},"agent_edits_state":false,"cursor":null,"handed_at":1798523612104,"yielded":false,"wake_at":0},"usage":{"elapsed_ms":5752,"clock":3361333,"tokens":360,"cost":0.0024},"work":{"base":{"tree":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","content":"e4c19d729de4ea1c60e3c3b73921afa39423f15deec5aefa80b00b0d383bda52","head":"b403678526755375ef343b8cd875707031d5af6b","clean":true},"last":{"iteration":3,"words":"<blocked>no key</blocked>","elapsed_ms":5690,"tokens":360,"cost":0.0024,"task":"t3","good":"96a75751afbe5fc56e47a734d4cc216c5d1de225","plan":{"done":1,"total":3},"snapshot":{"tree":"53a794d6571f1cc0afb9c2ca5b8d30cdcc03039a","content":"da47fc56a200c7ecdd082dfaf2d8e157c27b564c3f6dde6da887ed7d19b02c00","head":"b403678526755375ef343b8cd875707031d5af6b"},"agent":"claude"},"good":{"tree":"96a75751afbe5fc56e47a734d4cc216c5d1de225","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f","head":"b403678526755375ef343b8cd875707031d5af6b","branch":"refs/heads/main"},"move":null,"unchanged":0,"signal":{"kind":"blocked","text":"no key"},"evidence":[{"gate":"claim","result":"pause","detail":"The agent is blocked: no key","content":"da47fc56a200c7ecdd082dfaf2d8e157c27b564c3f6dde6da887ed7d19b02c00"}]},"tasks":{"current":"t3","records":{"t1":{"status":"done","note":"","iterations":1,"tokens":120,"cost":0.0008,"idle":0,"marked":0,"began":1,"marked_before":0,"work":{"from":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","to":"96a75751afbe5fc56e47a734d4cc216c5d1de225","name":"kept-1"},"finished":1},"t2":{"status":"parked","note":"no key","iterations":1,"tokens":120,"cost":0.0008,"idle":0,"marked":0,"began":2,"marked_before":0,"parked_as":"blocked","failure":"no key","work":{"from":"96a75751afbe5fc56e47a734d4cc216c5d1de225","to":"53a794d6571f1cc0afb9c2ca5b8d30cdcc03039a","name":"aside-2"}},"t3":{"status":"parked","note":"no key","iterations":1,"tokens":120,"cost":0.0008,"idle":0,"marked":0,"began":3,"marked_before":0,"parked_as":"blocked","failure":"no key"}},"skipped":[],"blocked_in_a_row":2},"memory":{"facts":[],"guidance":[],"tries":[]},"messages":{"feedback":["You reported being blocked, and the person has resumed the loop. See whether the obstacle is gone."],"guidance":[],"guidance_given":[],"handoff":"","notices":[]},"approval":null,"edits":{"values":{},"shown":false},"unavailable":{},"gates":{"guard":{"findings":[],"sent":[],"settled":[],"since":1,"examined":["test ! -e broken: passed (before the work: passed)"]}}},"texts":["---\nversion: 2\nactive: false\nsession_id: \"runner-715e66ee-b1c4-4d22-a171-e8c927cf5822\"\niteration: 3\nmax_iterations: 10\ncompletion_promise: \"COMPLETE\"\nstarted_at: 2026-12-29T05:53:25.422Z\nid: \"k8negqz5\"\nstatus: \"paused\"\nreason: \"blocked\"\nname: \"old\"\nverify: [{\"run\":\"test ! -e broken\"}]\nplan: \"plan.md\"\nhost: \"claude\"\nprompted_at: 2026-12-29T05:53:32.104Z\n---\n\nWork through the plan in plan.md.\n","---\nversion: 2\nactive: true\nsession_id: \"runner-715e66ee-b1c4-4d22-a171-e8c927cf5822\"\niteration: 3\nmax_iterations: 10\ncompletion_promise: \"COMPLETE\"\nstarted_at: 2026-12-29T05:53:25.422Z\nid: \"k8negqz5\"\nstatus: \"running\"\nreason: null\nname: \"old\"\nverify: [{\"run\":\"test ! -e broken\"}]\nplan: \"plan.md\"\nhost: \"claude\"\nprompted_at: 2026-12-29T05:53:32.104Z\n---\n\nWork through the plan in plan.md.\n"]}}
  my project/.git/ralph/loops/k8negqz5/plan.json: |
    {"checksum":3157776710,"value":{"open":["b","c"],"done":["a"],"deleted":[],"requiredOnly":true}}
  my project/.git/ralph/loops/k8negqz5/results/a5fc9da51034407137c01073801d5f50.json: |
    {"checksum":2294805409,"value":{"code":0,"timedOut":false,"command":"test ! -e broken","passed":true,"ms":99.99169921875,"log":"__HOME__/my project/.claude/ralph/k8negqz5/baseline-1.log","output":"","tries":1}}
  my project/.git/ralph/loops/k8negqz5/results/f929cc4b0f113a5ddda157049b5832f8.json: |
    {"checksum":2422188754,"value":{"code":0,"timedOut":false,"command":"test ! -e broken","passed":true,"ms":107.99169921875,"log":"__HOME__/my project/.claude/ralph/k8negqz5/checks-1.log","output":"","tries":1,"changed":[],"content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"}}
  my project/.git/ralph/loops/k8negqz5/tasks.json: |
    {"checksum":3630200038,"value":{"tasks":[{"key":"t1","id":"1","title":"a","needs":[],"priority":0,"required":true,"lastCheck":false,"marks":{"count":1,"all":true},"given":false,"givenItems":[]},{"key":"t2","id":"2","title":"b","needs":[],"priority":0,"required":true,"lastCheck":false,"marks":{"count":0,"all":false},"given":false,"givenItems":[]},{"key":"t3","id":"3","title":"c","needs":[],"priority":0,"required":true,"lastCheck":false,"marks":{"count":0,"all":false},"given":false,"givenItems":[]}],"keys":3}}
  my project/.git/refs/heads/main: |
    b403678526755375ef343b8cd875707031d5af6b
  my project/.git/refs/ralph/k8negqz5/0: |
    ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7
  my project/.git/refs/ralph/k8negqz5/1: |
    96a75751afbe5fc56e47a734d4cc216c5d1de225
  my project/.git/refs/ralph/k8negqz5/2: |
    53a794d6571f1cc0afb9c2ca5b8d30cdcc03039a
  my project/.git/refs/ralph/k8negqz5/3: |
    53a794d6571f1cc0afb9c2ca5b8d30cdcc03039a
  my project/.git/refs/ralph/k8negqz5/aside-2: |
    53a794d6571f1cc0afb9c2ca5b8d30cdcc03039a
  my project/.git/refs/ralph/k8negqz5/aside-2-to: |
    96a75751afbe5fc56e47a734d4cc216c5d1de225
  my project/.git/refs/ralph/k8negqz5/kept-1: |
    96a75751afbe5fc56e47a734d4cc216c5d1de225
  my project/.git/refs/ralph/k8negqz5/latest: |
    96a75751afbe5fc56e47a734d4cc216c5d1de225
  my project/.git/refs/tags: null
  my project/a.txt: |
    a
  my project/half.txt: half
  my project/mine.txt: before
  my project/plan.md: |
    - [x] a
    - [ ] b
    - [ ] c
  my project/test/a.test.js: |
    test('adds', () => {});
