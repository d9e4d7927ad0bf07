# Written by record.mjs from what commit f62e252 did. Do not edit.
status:
  id: 13278nw6
  name: old
  status: failed
  reason: max-iterations
  iteration: 2
  max_iterations: 2
  session_id: runner-20561eb7-5b26-41b8-8067-bb3256bf9db0
  started_at: 2026-12-29T05:53:11.603Z
  detail: It reached its limit of 2 iterations before the work was done.
  archived: false
  folder: __HOME__/my project
  prompt: Work through the plan in plan.md.
  completion_promise: COMPLETE
  host: claude
  elapsed_ms: 5161
  tokens: 240
  cost: 0.0016
  plan:
    done: 2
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
      status: open
      note: test ! -e broken failed with exit code 1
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
      result: pass
      detail: "ticked: b"
      content: 60e3d5ec621a9a94d03a90f7ce5cef30d75ca2db9e6bd998de3c03366d77925e
    - gate: verify
      result: retry
      detail: test ! -e broken failed with exit code 1
      content: 60e3d5ec621a9a94d03a90f7ce5cef30d75ca2db9e6bd998de3c03366d77925e
      log: checks-2.log
  proof: null
  examined: []
  findings: []
  finding_details: []
  approval: null
  pull_request: null
log:
  - iteration: 1
    ended_at: 2026-12-29T05:53:13.918Z
    agent: claude
    ms: 1036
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
    ended_at: 2026-12-29T05:53:17.324Z
    agent: claude
    ms: 3407
    tokens: 120
    cost: 0.0008
    files:
      - path: broken
        added: 1
        removed: 0
      - path: plan.md
        added: 1
        removed: 1
    gates:
      - gate: claim
        result: pass
        detail: "ticked: b"
        content: 60e3d5ec621a9a94d03a90f7ce5cef30d75ca2db9e6bd998de3c03366d77925e
      - gate: verify
        result: retry
        detail: test ! -e broken failed with exit code 1
        content: 60e3d5ec621a9a94d03a90f7ce5cef30d75ca2db9e6bd998de3c03366d77925e
        log: checks-2.log
    words: Tried b the quick way.
diff: |2
   a.txt   | 1 +
   broken  | 1 +
   plan.md | 4 ++--
   3 files changed, 4 insertions(+), 2 deletions(-)

  diff --git a/a.txt b/a.txt
  new file mode 100644
  index 0000000..7898192
  --- /dev/null
  +++ b/a.txt
  @@ -0,0 +1 @@
  +a
  diff --git a/broken b/broken
  new file mode 100644
  index 0000000..63d8dbd
  --- /dev/null
  +++ b/broken
  @@ -0,0 +1 @@
  +b
  \ No newline at end of file
  diff --git a/plan.md b/plan.md
  index ad5f82c..e02e08d 100644
  --- a/plan.md
  +++ b/plan.md
  @@ -1,3 +1,3 @@
  -- [ ] a
  -- [ ] b
  +- [x] a
  +- [x] b
   - [ ] c
files:
  .fake-host/1798523593454-2180.json: '{"messages":[{"role":"user","content":"Work through the plan in plan.md.\n\n[Ralph, iteration 1 of 2] The loop ends when every item in plan.md is done and marked so.\nIf you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.\nNobody may be watching, so decide what you reasonably can yourself.\nPut each lasting fact that later iterations would have to find out again in <learned>fact</learned>, on a line of its own in your final reply.\nThese checks must pass:\n- test ! -e broken\nCurrent task (0 of 3 done): a\nDoD 0/1, remaining: a\nRules: make one small change at a time; skip no step; fix a failing test or build instead of stopping; tick a box only when it is done, and record the evidence in the plan, leaving the wording of items alone; stop only when truly blocked.\nEnd your reply once this task is done. Ralph checks it, and gives you the next.\nThe next iteration starts with no memory, so close with a short hand-off: what you did, what is next.\nYou may read files, edit files here, and run commands that only read. These are allowed too, as written:\n- test ! -e broken"},{"role":"assistant","content":[{"type":"text","text":"Did a."}]}],"usage":{"inputTokens":100,"outputTokens":20}}'
  .fake-host/1798523596954-2630.json: '{"messages":[{"role":"user","content":"Work through the plan in plan.md.\n\n[Ralph, iteration 2 of 2] The loop ends when every item in plan.md is done and marked so.\nIf you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.\nNobody may be watching, so decide what you reasonably can yourself.\nPut each lasting fact that later iterations would have to find out again in <learned>fact</learned>, on a line of its own in your final reply.\nThese checks must pass:\n- test ! -e broken\nCurrent task (1 of 3 done): b\nDoD 0/1, remaining: b\nRules: make one small change at a time; skip no step; fix a failing test or build instead of stopping; tick a box only when it is done, and record the evidence in the plan, leaving the wording of items alone; stop only when truly blocked.\nEnd your reply once this task is done. Ralph checks it, and gives you the next.\nThe next iteration starts with no memory, so close with a short hand-off: what you did, what is next.\nHand-off from iteration 1:\n```text\nDid a.\n```\nTicked, and the checks pass: \"a\". Before the next task, verify the result yourself as its user would, and untick what does not hold. You may then tidy what you changed, without changing its behaviour.\nYou may read files, edit files here, and run commands that only read. These are allowed too, as written:\n- test ! -e broken"},{"role":"assistant","content":[{"type":"text","text":"Tried b the quick way."}]}],"usage":{"inputTokens":100,"outputTokens":20}}'
  my project/.claude/ralph/13278nw6/baseline-1.log: |
    
    $ test ! -e broken
  my project/.claude/ralph/13278nw6/checks-1.log: |
    
    $ test ! -e broken
  my project/.claude/ralph/13278nw6/checks-2.log: |
    
    $ test ! -e broken
  my project/.claude/ralph/13278nw6/journal.jsonl: |
    {"at":"2026-12-29T05:53:12.902Z","type":"start","loop":{"version":2,"active":true,"session_id":"runner-20561eb7-5b26-41b8-8067-bb3256bf9db0","iteration":0,"max_iterations":2,"completion_promise":"COMPLETE","started_at":"2026-12-29T05:53:11.603Z","id":"13278nw6","status":"running","reason":null,"name":"old","verify":[{"run":"test ! -e broken"}],"plan":"plan.md","host":"claude","prompt":"Work through the plan in plan.md.","base":{"tree":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","content":"e4c19d729de4ea1c60e3c3b73921afa39423f15deec5aefa80b00b0d383bda52","head":"1a82e96b584ea419d2b2f4c0b3a7cd9087ed915b","clean":true}}}
    {"at":"2026-12-29T05:53:13.918Z","type":"iteration","iteration":1,"words":"Did a.","elapsed_ms":1036,"tokens":120,"cost":0.0008,"task":"t1","good":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","plan":{"done":1,"total":3},"snapshot":{"tree":"96a75751afbe5fc56e47a734d4cc216c5d1de225","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f","head":"1a82e96b584ea419d2b2f4c0b3a7cd9087ed915b"},"agent":"claude"}
    {"at":"2026-12-29T05:53:16.501Z","type":"gates","iteration":1,"evidence":[{"gate":"claim","result":"pass","detail":"ticked: a","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"},{"gate":"guard","result":"pass","detail":"no finding","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"},{"gate":"verify","result":"pass","detail":"test ! -e broken","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f","log":"checks-1.log"}]}
    {"at":"2026-12-29T05:53:17.324Z","type":"iteration","iteration":2,"words":"Tried b the quick way.","elapsed_ms":4443,"tokens":240,"cost":0.0016,"task":"t2","good":"96a75751afbe5fc56e47a734d4cc216c5d1de225","plan":{"done":2,"total":3},"snapshot":{"tree":"f91013cbff19e9900966dd10934d798684f99ab0","content":"60e3d5ec621a9a94d03a90f7ce5cef30d75ca2db9e6bd998de3c03366d77925e","head":"1a82e96b584ea419d2b2f4c0b3a7cd9087ed915b"},"agent":"claude"}
    {"at":"2026-12-29T05:53:18.042Z","type":"gates","iteration":2,"evidence":[{"gate":"claim","result":"pass","detail":"ticked: b","content":"60e3d5ec621a9a94d03a90f7ce5cef30d75ca2db9e6bd998de3c03366d77925e"},{"gate":"verify","result":"retry","detail":"test ! -e broken failed with exit code 1","content":"60e3d5ec621a9a94d03a90f7ce5cef30d75ca2db9e6bd998de3c03366d77925e","log":"checks-2.log"}]}
    {"at":"2026-12-29T05:53:18.042Z","type":"status","iteration":2,"status":"failed","reason":"max-iterations","detail":"It reached its limit of 2 iterations before the work was done."}
  my project/.claude/ralph/13278nw6/state.md: |
    ---
    version: 2
    active: false
    session_id: "runner-20561eb7-5b26-41b8-8067-bb3256bf9db0"
    iteration: 2
    max_iterations: 2
    completion_promise: "COMPLETE"
    started_at: 2026-12-29T05:53:11.603Z
    id: "13278nw6"
    status: "failed"
    reason: "max-iterations"
    name: "old"
    verify: [{"run":"test ! -e broken"}]
    plan: "plan.md"
    host: "claude"
    prompted_at: 2026-12-29T05:53:17.043Z
    ---

    Work through the plan in plan.md.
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
    base64: RElSQwAAAAIAAAADazNKxhic39JrM0rGGJzf0gAA/gAAJ0AuAACBpAAAAAAAAAAAAAAABu4jY6TfxFbvpmsucZeaH4+PB6IIAAhtaW5lLnR4dAAAazNKxhiOwuRrM0rGGI7C5AAA/gAAJ0AtAACBpAAAAAAAAAAAAAAAGK1fgsN8ldbiJF1nae0btUVnsvBgAAdwbGFuLm1kAAAAazNKxhic39JrM0rGGJzf0gAA/gAAJ0AwAACBpAAAAAAAAAAAAAAAGLB9eXRcX0VialuL62S/S7LXZo/MAA50ZXN0L2EudGVzdC5qcwAAAABUUkVFAAAANgAzIDEKzhhR/a7sugSj4nt41912Pd3U6dd0ZXN0ADEgMAopG6wqXvIlLWHHOu/y8b0u7hdqzVlW6w0QiqYxcXzqgYMRXXJDDOAT
  my project/.git/info/exclude: |
    **/.claude/ralph-loop-*.local.md
    **/.claude/ralph/
  my project/.git/logs/HEAD: |
    0000000000000000000000000000000000000000 1a82e96b584ea419d2b2f4c0b3a7cd9087ed915b Test <test@example.invalid> 1798523590 +0000	commit (initial): Start
  my project/.git/logs/refs/heads/main: |
    0000000000000000000000000000000000000000 1a82e96b584ea419d2b2f4c0b3a7cd9087ed915b Test <test@example.invalid> 1798523590 +0000	commit (initial): Start
  my project/.git/objects/0d/16c6a76610b5ff3bc18bc30f5ad2c04fbbf497:
    base64: eAFLyslPUjAyYdBViK6IVUjkAtIKsQpJUDqZCwCGYgeR
  my project/.git/objects/1a/82e96b584ea419d2b2f4c0b3a7cd9087ed915b:
    base64: eAGVjUEKwjAQAD3nFXsXJGmabgIi/kE/sM2uGGhsiav4fIM/cA5zGyavtRYFN9mdNhHI4mJwNyaRPJMdycuAM0ZGZpw8d0ZJjIZeel8bXOWpcNTus3yoboscyuNNS+ETOEwxDD4kC3vbMfk3U/kzMxelpuYLUmQ1Lw==
  my project/.git/objects/29/1bac2a5ef2252d61c73aeff2f1bd2eee176acd:
    base64: eAErKUpNVTA2ZzA0MDAzMVFI1CtJLS7Ryypm2FBbWRIT75qUFd39OmW/96braf1nAEhxEVM=
  my project/.git/objects/63/d8dbd40c23542e740659a7168a0ce3138ea748:
    base64: eAFLyslPUjBkSAIADAUCUw==
  my project/.git/objects/78/981922613b2afb6025042ff6bd878ac1994e85:
    base64: eAFLyslPUjBiSOQCAA5kAl0=
  my project/.git/objects/96/a75751afbe5fc56e47a734d4cc216c5d1de225:
    base64: eAErKUpNVTA0NmUwNDAwMzFRSNQrqShhqJghqZRorfU7QZVF/9ve9q6DM/1aoQpyM/NSwWreKScvuX8k7P2ybL3C6bPk+/vZF3FA1RTkJObp5aYw8IodW54msPW/9cHuw/xRlw747/4y3cQACBRKUotLGDSl12jFfVLVTTxu9f7Tx71678SzzgIAmos4Kg==
  my project/.git/objects/ad/5f82c37c95d6e2245d6769ed1bb54567b2f060:
    base64: eAFLyslPUjAyYdBViFaIVUjkgtBJUDqZCwB/Kgc5
  my project/.git/objects/b0/7d79745c5f45626a5b8beb64bf4bb2d7668fcc:
    base64: eAFLyslPUjAyYShJLS7RUE9MSSlW11HQ0FSwtVOortW05gIAm28Itg==
  my project/.git/objects/ce/1851fdaeecba04a3e27b78d7dd763dddd4e9d7:
    base64: eAErKUpNVTA0MGIwNDAwMzFRyM3MS9UrqShheKecvOT+kbD3y7L1CqfPku/vZ1/EAVVTkJOYp5ebwrA2vulwzdRrj1Ri0zPfSm91Td/0IcHEAAgUSlKLSxg0pddoxX1S1U08bvX+08e9eu/Es84CAPbLLHM=
  my project/.git/objects/e0/2e08d101898ec1cdc4a4bb8d2fd3b7702e66f1:
    base64: eAFLyslPUjAyYdBViK6IVUjkgtBJIFohViGZCwCK2gfp
  my project/.git/objects/ee/2363a4dfc456efa66b2e71979a1f8f8f07a208:
    base64: eAFLyslPUjBjSEpNyy9KBQAd8wRp
  my project/.git/objects/f9/1013cbff19e9900966dd10934d798684f99ab0:
    base64: eAErKUpNVTA0s2QwNDAwMzFRSNQrqShhqJghqZRorfU7QZVF/9ve9q6DM/1aoQqSivKzU/MYkm/cvsKjHKJXwha5XKyL57Fw33IPqIrczLxUsCnvlJOX3D8S9n5Ztl7h9Fny/f3sizigagpyEvP0clMYHuhxXGTs7Dt49siS3b36l7cX6KV9NDEAAoWS1OISBk3pNVpxn1R1E49bvf/0ca/eO/GsswAohkSM
  my project/.git/objects/info: null
  my project/.git/objects/pack: null
  my project/.git/ralph/folders: |
    ..
  my project/.git/ralph/loops/13278nw6/git/HEAD: |
    ref: refs/heads/none
  my project/.git/ralph/loops/13278nw6/git/config: |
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
  my project/.git/ralph/loops/13278nw6/git/index:
    base64: RElSQwAAAAIAAAAFazNKySGeGERrM0rJIZ4YRAAA/gAAJ0DoAACBpAAAAAAAAAAAAAAAAniYGSJhOyr7YCUEL/a9h4rBmU6FAAVhLnR4dAAAAAAAazNKzQExT5VrM0rNATFPlQAA/gAAJ0FhAACBpAAAAAAAAAAAAAAAAWPY29QMI1QudAZZpxaKDOMTjqdIAAZicm9rZW4AAAAAazNKxhic39JrM0rGGJzf0gAA/gAAJ0AuAACBpAAAAAAAAAAAAAAABu4jY6TfxFbvpmsucZeaH4+PB6IIAAhtaW5lLnR4dAAAazNKzQHoapRrM0rNAehqlAAA/gAAJ0AtAACBpAAAAAAAAAAAAAAAGOAuCNEBiY7BzcSku40v07dwLmbxAAdwbGFuLm1kAAAAazNKxhic39JrM0rGGJzf0gAA/gAAJ0AwAACBpAAAAAAAAAAAAAAAGLB9eXRcX0VialuL62S/S7LXZo/MAA50ZXN0L2EudGVzdC5qcwAAAABUUkVFAAAANgA1IDEK+RATy/8Z6ZAJZt0Qk015hoT5mrB0ZXN0ADEgMAopG6wqXvIlLWHHOu/y8b0u7hdqzV9bs9Tve6WFAdA3zIbPcvyix7pM
  my project/.git/ralph/loops/13278nw6/git/index.json: "{\"leftOut\":[],\"ignored\":[\".claude/ralph-loop-13278nw6.local.md\",\".claude/ralph/\"],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\"broken\",\"plan.md\"]}"
  my project/.git/ralph/loops/13278nw6/git/info/attributes: |
    * -text -filter -ident -working-tree-encoding
  my project/.git/ralph/loops/13278nw6/git/info/exclude: |
    **/.claude/ralph-loop-*.local.md
    **/.claude/ralph/
    **/.claude/worktrees/
  my project/.git/ralph/loops/13278nw6/git/manifests/96a75751afbe5fc56e47a734d4cc216c5d1de225: "{\"leftOut\":[],\"ignored\":[\".claude/ralph-loop-13278nw6.local.md\",\".claude/ralph/\"],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[],\"exact\":false}"
  my project/.git/ralph/loops/13278nw6/git/manifests/ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7: "{\"leftOut\":[],\"ignored\":[],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[],\"exact\":false}"
  my project/.git/ralph/loops/13278nw6/git/manifests/f91013cbff19e9900966dd10934d798684f99ab0: "{\"leftOut\":[],\"ignored\":[\".claude/ralph-loop-13278nw6.local.md\",\".claude/ralph/\"],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\"broken\",\"plan.md\"]}"
  my project/.git/ralph/loops/13278nw6/git/notices.json: '{"told":[],"allowance":104857549,"large":104857600}'
  my project/.git/ralph/loops/13278nw6/git/refs/heads/.keep: ""
  my project/.git/ralph/loops/13278nw6/journal.jsonl: |
    {"at":"2026-12-29T05:53:12.902Z","type":"start","loop":{"version":2,"active":true,"session_id":"runner-20561eb7-5b26-41b8-8067-bb3256bf9db0","iteration":0,"max_iterations":2,"completion_promise":"COMPLETE","started_at":"2026-12-29T05:53:11.603Z","id":"13278nw6","status":"running","reason":null,"name":"old","verify":[{"run":"test ! -e broken"}],"plan":"plan.md","host":"claude","prompt":"Work through the plan in plan.md.","base":{"tree":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","content":"e4c19d729de4ea1c60e3c3b73921afa39423f15deec5aefa80b00b0d383bda52","head":"1a82e96b584ea419d2b2f4c0b3a7cd9087ed915b","clean":true}}}
    {"at":"2026-12-29T05:53:13.918Z","type":"iteration","iteration":1,"words":"Did a.","elapsed_ms":1036,"tokens":120,"cost":0.0008,"task":"t1","good":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","plan":{"done":1,"total":3},"snapshot":{"tree":"96a75751afbe5fc56e47a734d4cc216c5d1de225","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f","head":"1a82e96b584ea419d2b2f4c0b3a7cd9087ed915b"},"agent":"claude"}
    {"at":"2026-12-29T05:53:16.501Z","type":"gates","iteration":1,"evidence":[{"gate":"claim","result":"pass","detail":"ticked: a","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"},{"gate":"guard","result":"pass","detail":"no finding","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"},{"gate":"verify","result":"pass","detail":"test ! -e broken","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f","log":"checks-1.log"}]}
    {"at":"2026-12-29T05:53:17.324Z","type":"iteration","iteration":2,"words":"Tried b the quick way.","elapsed_ms":4443,"tokens":240,"cost":0.0016,"task":"t2","good":"96a75751afbe5fc56e47a734d4cc216c5d1de225","plan":{"done":2,"total":3},"snapshot":{"tree":"f91013cbff19e9900966dd10934d798684f99ab0","content":"60e3d5ec621a9a94d03a90f7ce5cef30d75ca2db9e6bd998de3c03366d77925e","head":"1a82e96b584ea419d2b2f4c0b3a7cd9087ed915b"},"agent":"claude"}
    {"at":"2026-12-29T05:53:18.042Z","type":"gates","iteration":2,"evidence":[{"gate":"claim","result":"pass","detail":"ticked: b","content":"60e3d5ec621a9a94d03a90f7ce5cef30d75ca2db9e6bd998de3c03366d77925e"},{"gate":"verify","result":"retry","detail":"test ! -e broken failed with exit code 1","content":"60e3d5ec621a9a94d03a90f7ce5cef30d75ca2db9e6bd998de3c03366d77925e","log":"checks-2.log"}]}
    {"at":"2026-12-29T05:53:18.042Z","type":"status","iteration":2,"status":"failed","reason":"max-iterations","detail":"It reached its limit of 2 iterations before the work was done."}
  my project/.git/ralph/loops/13278nw6/loop.json: |
    {"checksum":1884208380,"value":{"version":2,"folder":"../../../..","loop":{"id":"13278nw6","status":"failed","reason":"max-iterations","prompt":"Work through the plan in plan.md.","started_at":"2026-12-29T05:53:11.603Z","iteration":2,"settings":{"max_iterations":2,"completion_promise":"COMPLETE","name":"old","max_time":null,"max_tokens":null,"max_cost":null,"stall":5,"verify":[{"run":"test ! -e broken"}],"verify_timeout":"10m","hidden_check":[],"guard":"warn","protect":[],"review":false,"reviewer":null,"accept":[],"plan":"plan.md","until_moved":null,"write_plan":null,"task":[],"attempts":5,"commit":false,"parallel":1,"minimize":null,"maximize":null,"target":null,"items_per_iteration":0,"reflect_every":0,"reflect_instructions":null,"approve_each":false,"deliver":"edit-only","autofix":"none","merge":"never","max_wait":"1h","host":"claude","fallback":[],"allow":[],"host_args":[],"context":"fresh","iteration_timeout":"1h","setup":null,"preset":null,"background_wait":"1m","ci_grace":"1m","trusted_bots":[],"checkpoints":true,"notify":true},"phase":"between","detail":"It reached its limit of 2 iterations before the work was done.","stopped_by":null,"archived":false,"owner":{"kind":"runner","session":"runner-20561eb7-5b26-41b8-8067-bb3256bf9db0","process":{"pid":99999999,"born":"333954"},"agent_edits_state":false,"cursor":null,"handed_at":1798523597043,"yielded":false,"wake_at":0},"usage":{"elapsed_ms":5161,"clock":3346997,"tokens":240,"cost":0.0016},"work":{"base":{"tree":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","content":"e4c19d729de4ea1c60e3c3b73921afa39423f15deec5aefa80b00b0d383bda52","head":"1a82e96b584ea419d2b2f4c0b3a7cd9087ed915b","clean":true},"last":{"iteration":2,"words":"Tried b the quick way.","elapsed_ms":4443,"tokens":240,"cost":0.0016,"task":"t2","good":"96a75751afbe5fc56e47a734d4cc216c5d1de225","plan":{"done":2,"total":3},"snapshot":{"tree":"f91013cbff19e9900966dd10934d798684f99ab0","content":"60e3d5ec621a9a94d03a90f7ce5cef30d75ca2db9e6bd998de3c03366d77925e","head":"1a82e96b584ea419d2b2f4c0b3a7cd9087ed915b"},"agent":"claude"},"good":{"tree":"96a75751afbe5fc56e47a734d4cc216c5d1de225","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f","head":"1a82e96b584ea419d2b2f4c0b3a7cd9087ed915b","branch":"refs/heads/main"},"move":null,"unchanged":0,"signal":{"kind":"none"},"evidence":[{"gate":"claim","result":"pass","detail":"ticked: b","content":"60e3d5ec621a9a94d03a90f7ce5cef30d75ca2db9e6bd998de3c03366d77925e"},{"gate":"verify","result":"retry","detail":"test ! -e broken failed with exit code 1","content":"60e3d5ec621a9a94d03a90f7ce5cef30d75ca2db9e6bd998de3c03366d77925e","log":"checks-2.log"}]},"tasks":{"current":"t2","records":{"t1":{"status":"done","note":"","iterations":1,"tokens":120,"cost":0.0008,"idle":0,"marked":0,"began":1,"marked_before":0,"work":{"from":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","to":"96a75751afbe5fc56e47a734d4cc216c5d1de225","name":"kept-1"},"finished":1},"t2":{"status":"open","note":"","iterations":1,"tokens":120,"cost":0.0008,"idle":1,"marked":1,"began":2,"marked_before":0,"failure":"Not done: the check `test ! -e broken` failed with exit code 1. Fix the cause. The failing lines and the end of its output (all of it is in __HOME__/my project/.claude/ralph/13278nw6/checks-2.log):\n```text\n\n```","why":"test ! -e broken failed with exit code 1"}},"skipped":[],"blocked_in_a_row":0},"memory":{"facts":[],"guidance":[],"tries":[{"task":"t2","iteration":2,"what":"Tried b the quick way.","why":"test ! -e broken failed with exit code 1"}]},"messages":{"feedback":["Not done: the check `test ! -e broken` failed with exit code 1. Fix the cause. The failing lines and the end of its output (all of it is in __HOME__/my project/.claude/ralph/13278nw6/checks-2.log):\n```text\n\n```"],"guidance":[],"guidance_given":[],"handoff":"","notices":[]},"approval":null,"edits":{"values":{},"shown":false},"unavailable":{},"gates":{"guard":{"findings":[],"sent":[],"settled":[],"since":1,"examined":[]},"verify":{"timeouts":0,"missing":false}}},"texts":["---\nversion: 2\nactive: false\nsession_id: \"runner-20561eb7-5b26-41b8-8067-bb3256bf9db0\"\niteration: 2\nmax_iterations: 2\ncompletion_promise: \"COMPLETE\"\nstarted_at: 2026-12-29T05:53:11.603Z\nid: \"13278nw6\"\nstatus: \"failed\"\nreason: \"max-iterations\"\nname: \"old\"\nverify: [{\"run\":\"test ! -e broken\"}]\nplan: \"plan.md\"\nhost: \"claude\"\nprompted_at: 2026-12-29T05:53:17.043Z\n---\n\nWork through the plan in plan.md.\n","---\nversion: 2\nactive: true\nsession_id: \"runner-20561eb7-5b26-41b8-8067-bb3256bf9db0\"\niteration: 2\nmax_iterations: 2\ncompletion_promise: \"COMPLETE\"\nstarted_at: 2026-12-29T05:53:11.603Z\nid: \"13278nw6\"\nstatus: \"running\"\nreason: null\nname: \"old\"\nverify: [{\"run\":\"test ! -e broken\"}]\nplan: \"plan.md\"\nhost: \"claude\"\nprompted_at: 2026-12-29T05:53:17.043Z\n---\n\nWork through the plan in plan.md.\n"]}}
  my project/.git/ralph/loops/13278nw6/plan.json: |
    {"checksum":453000346,"value":{"open":["c"],"done":["a","b"],"deleted":[],"requiredOnly":true}}
  my project/.git/ralph/loops/13278nw6/results/a5fc9da51034407137c01073801d5f50.json: |
    {"checksum":3548992510,"value":{"code":0,"timedOut":false,"command":"test ! -e broken","passed":true,"ms":107.990966796875,"log":"__HOME__/my project/.claude/ralph/13278nw6/baseline-1.log","output":"","tries":1}}
  my project/.git/ralph/loops/13278nw6/results/e89cdc2129d8367667f114d4ab7aaa4b.json: |
    {"checksum":1128173837,"value":{"code":1,"timedOut":false,"command":"test ! -e broken","passed":false,"ms":79.9912109375,"log":"__HOME__/my project/.claude/ralph/13278nw6/checks-2.log","output":"","tries":1,"changed":[],"content":"60e3d5ec621a9a94d03a90f7ce5cef30d75ca2db9e6bd998de3c03366d77925e"}}
  my project/.git/ralph/loops/13278nw6/results/f929cc4b0f113a5ddda157049b5832f8.json: |
    {"checksum":3101096918,"value":{"code":0,"timedOut":false,"command":"test ! -e broken","passed":true,"ms":92.990966796875,"log":"__HOME__/my project/.claude/ralph/13278nw6/checks-1.log","output":"","tries":1,"changed":[],"content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"}}
  my project/.git/ralph/loops/13278nw6/tasks.json: |
    {"checksum":2221967626,"value":{"tasks":[{"key":"t1","id":"1","title":"a","needs":[],"priority":0,"required":true,"lastCheck":false,"marks":{"count":1,"all":true},"given":false,"givenItems":[]},{"key":"t2","id":"2","title":"b","needs":[],"priority":0,"required":true,"lastCheck":false,"marks":{"count":1,"all":true},"given":false,"givenItems":[]},{"key":"t3","id":"3","title":"c","needs":[],"priority":0,"required":true,"lastCheck":false,"marks":{"count":0,"all":false},"given":false,"givenItems":[]}],"keys":3}}
  my project/.git/refs/heads/main: |
    1a82e96b584ea419d2b2f4c0b3a7cd9087ed915b
  my project/.git/refs/ralph/13278nw6/0: |
    ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7
  my project/.git/refs/ralph/13278nw6/1: |
    96a75751afbe5fc56e47a734d4cc216c5d1de225
  my project/.git/refs/ralph/13278nw6/2: |
    f91013cbff19e9900966dd10934d798684f99ab0
  my project/.git/refs/ralph/13278nw6/kept-1: |
    96a75751afbe5fc56e47a734d4cc216c5d1de225
  my project/.git/refs/tags: null
  my project/a.txt: |
    a
  my project/broken: b
  my project/mine.txt: before
  my project/plan.md: |
    - [x] a
    - [x] b
    - [ ] c
  my project/test/a.test.js: |
    test('adds', () => {});
