# Written by record.mjs from what commit f62e252 did. Do not edit.
status:
  id: opvd6n0m
  name: old
  status: paused
  reason: approval
  iteration: 1
  max_iterations: 10
  session_id: runner-08a4dabe-6137-4cf2-b409-8bfa59f2965a
  started_at: 2026-12-29T05:55:03.757Z
  detail: '"a" is finished, and waits for your approval.'
  archived: false
  folder: __HOME__/my project
  prompt: Work through the plan in plan.md.
  completion_promise: COMPLETE
  host: claude
  elapsed_ms: 3557
  tokens: 120
  cost: 0.0008
  plan:
    done: 1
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
      iterations: 0
      tokens: 0
      cost: 0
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
    - gate: approval
      result: pause
      detail: '"a" is finished, and waits for your approval.'
      content: 25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f
  proof: null
  examined:
    - "test ! -e broken: passed (before the work: passed)"
    - The changed lines were read for skips, suppressions and the like.
  findings: []
  finding_details: []
  approval: the finished task "a"
  pull_request: null
log:
  - iteration: 1
    ended_at: 2026-12-29T05:55:06.330Z
    agent: claude
    ms: 1038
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
      - gate: approval
        result: pause
        detail: '"a" is finished, and waits for your approval.'
        content: 25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f
    words: Did a.
diff: |2
   a.txt   | 1 +
   plan.md | 2 +-
   2 files changed, 2 insertions(+), 1 deletion(-)

  diff --git a/a.txt b/a.txt
  new file mode 100644
  index 0000000..7898192
  --- /dev/null
  +++ b/a.txt
  @@ -0,0 +1 @@
  +a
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
  .fake-host/1798523705841-16877.json: '{"messages":[{"role":"user","content":"Work through the plan in plan.md.\n\n[Ralph, iteration 1 of 10] The loop ends when every item in plan.md is done and marked so.\nIf you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.\nNobody may be watching, so decide what you reasonably can yourself.\nPut each lasting fact that later iterations would have to find out again in <learned>fact</learned>, on a line of its own in your final reply.\nThese checks must pass:\n- test ! -e broken\nCurrent task (0 of 3 done): a\nDoD 0/1, remaining: a\nRules: make one small change at a time; skip no step; fix a failing test or build instead of stopping; tick a box only when it is done, and record the evidence in the plan, leaving the wording of items alone; stop only when truly blocked.\nEnd your reply once this task is done. Ralph checks it, and gives you the next.\nThe next iteration starts with no memory, so close with a short hand-off: what you did, what is next.\nYou may read files, edit files here, and run commands that only read. These are allowed too, as written:\n- test ! -e broken"},{"role":"assistant","content":[{"type":"text","text":"Did a."}]}],"usage":{"inputTokens":100,"outputTokens":20}}'
  my project/.claude/ralph-loop-opvd6n0m.local.md: |
    ---
    version: 2
    active: false
    session_id: "runner-08a4dabe-6137-4cf2-b409-8bfa59f2965a"
    iteration: 1
    max_iterations: 10
    completion_promise: "COMPLETE"
    started_at: 2026-12-29T05:55:03.757Z
    id: "opvd6n0m"
    status: "paused"
    reason: "approval"
    name: "old"
    verify: [{"run":"test ! -e broken"}]
    plan: "plan.md"
    approve_each: true
    host: "claude"
    prompted_at: 2026-12-29T05:55:05.954Z
    ---

    Work through the plan in plan.md.
  my project/.claude/ralph/opvd6n0m/baseline-1.log: |
    
    $ test ! -e broken
  my project/.claude/ralph/opvd6n0m/checks-1.log: |
    
    $ test ! -e broken
  my project/.claude/ralph/opvd6n0m/journal.jsonl: |
    {"at":"2026-12-29T05:55:05.319Z","type":"start","loop":{"version":2,"active":true,"session_id":"runner-08a4dabe-6137-4cf2-b409-8bfa59f2965a","iteration":0,"max_iterations":10,"completion_promise":"COMPLETE","started_at":"2026-12-29T05:55:03.757Z","id":"opvd6n0m","status":"running","reason":null,"name":"old","verify":[{"run":"test ! -e broken"}],"plan":"plan.md","approve_each":true,"host":"claude","prompt":"Work through the plan in plan.md.","base":{"tree":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","content":"e4c19d729de4ea1c60e3c3b73921afa39423f15deec5aefa80b00b0d383bda52","head":"ab8b22174c882c650de3e6f47db851bc664b2c98","clean":true}}}
    {"at":"2026-12-29T05:55:06.330Z","type":"iteration","iteration":1,"words":"Did a.","elapsed_ms":1038,"tokens":120,"cost":0.0008,"task":"t1","good":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","plan":{"done":1,"total":3},"snapshot":{"tree":"96a75751afbe5fc56e47a734d4cc216c5d1de225","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f","head":"ab8b22174c882c650de3e6f47db851bc664b2c98"},"agent":"claude"}
    {"at":"2026-12-29T05:55:08.823Z","type":"gates","iteration":1,"evidence":[{"gate":"claim","result":"pass","detail":"ticked: a","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"},{"gate":"guard","result":"pass","detail":"no finding","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"},{"gate":"verify","result":"pass","detail":"test ! -e broken","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f","log":"checks-1.log"},{"gate":"approval","result":"pause","detail":"\"a\" is finished, and waits for your approval.","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"}]}
    {"at":"2026-12-29T05:55:08.823Z","type":"status","iteration":1,"status":"paused","reason":"approval","detail":"\"a\" is finished, and waits for your approval."}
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
    base64: RElSQwAAAAIAAAADazNLNgkO9p1rM0s2CQ72nQAA/gAAJw1vAACBpAAAAAAAAAAAAAAABu4jY6TfxFbvpmsucZeaH4+PB6IIAAhtaW5lLnR4dAAAazNLNgkLtSRrM0s2CQu1JAAA/gAAJw1uAACBpAAAAAAAAAAAAAAAGK1fgsN8ldbiJF1nae0btUVnsvBgAAdwbGFuLm1kAAAAazNLNgkO9p1rM0s2CQ72nQAA/gAAJw1xAACBpAAAAAAAAAAAAAAAGLB9eXRcX0VialuL62S/S7LXZo/MAA50ZXN0L2EudGVzdC5qcwAAAABUUkVFAAAANgAzIDEKzhhR/a7sugSj4nt41912Pd3U6dd0ZXN0ADEgMAopG6wqXvIlLWHHOu/y8b0u7hdqzZZckNt8hcoQXDh0qCpXXQRKh75a
  my project/.git/info/exclude: |
    **/.claude/ralph-loop-*.local.md
    **/.claude/ralph/
  my project/.git/logs/HEAD: |
    0000000000000000000000000000000000000000 ab8b22174c882c650de3e6f47db851bc664b2c98 Test <test@example.invalid> 1798523702 +0000	commit (initial): Start
  my project/.git/logs/refs/heads/main: |
    0000000000000000000000000000000000000000 ab8b22174c882c650de3e6f47db851bc664b2c98 Test <test@example.invalid> 1798523702 +0000	commit (initial): Start
  my project/.git/objects/0d/16c6a76610b5ff3bc18bc30f5ad2c04fbbf497:
    base64: eAFLyslPUjAyYdBViK6IVUjkAtIKsQpJUDqZCwCGYgeR
  my project/.git/objects/29/1bac2a5ef2252d61c73aeff2f1bd2eee176acd:
    base64: eAErKUpNVTA2ZzA0MDAzMVFI1CtJLS7Ryypm2FBbWRIT75qUFd39OmW/96braf1nAEhxEVM=
  my project/.git/objects/78/981922613b2afb6025042ff6bd878ac1994e85:
    base64: eAFLyslPUjBiSOQCAA5kAl0=
  my project/.git/objects/96/a75751afbe5fc56e47a734d4cc216c5d1de225:
    base64: eAErKUpNVTA0NmUwNDAwMzFRSNQrqShhqJghqZRorfU7QZVF/9ve9q6DM/1aoQpyM/NSwWreKScvuX8k7P2ybL3C6bPk+/vZF3FA1RTkJObp5aYw8IodW54msPW/9cHuw/xRlw747/4y3cQACBRKUotLGDSl12jFfVLVTTxu9f7Tx71678SzzgIAmos4Kg==
  my project/.git/objects/ab/8b22174c882c650de3e6f47db851bc664b2c98:
    base64: eAGVjUsKwjAQQF3nFLMXJJ+2k4JI76AXmGZGDDS2xLF4fIM38C3e7vHSWkpWcIM9aBWBJC727s4kkmayHQXxOGNkZMYhcKOTkdHQWx9rhZu8FM7aPMmHyrbIKT93WjJfwOEYex/Qejjahkm/mcqfmbkqVTVfULE1JQ==
  my project/.git/objects/ad/5f82c37c95d6e2245d6769ed1bb54567b2f060:
    base64: eAFLyslPUjAyYdBViFaIVUjkgtBJUDqZCwB/Kgc5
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
  my project/.git/ralph/loops/opvd6n0m/git/HEAD: |
    ref: refs/heads/none
  my project/.git/ralph/loops/opvd6n0m/git/config: |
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
  my project/.git/ralph/loops/opvd6n0m/git/index:
    base64: RElSQwAAAAIAAAAEazNLOTcTK/5rM0s5NxMr/gAA/gAAJw5SAACBpAAAAAAAAAAAAAAAAniYGSJhOyr7YCUEL/a9h4rBmU6FAAVhLnR4dAAAAAAAazNLNgkO9p1rM0s2CQ72nQAA/gAAJw1vAACBpAAAAAAAAAAAAAAABu4jY6TfxFbvpmsucZeaH4+PB6IIAAhtaW5lLnR4dAAAazNLOTcTK/5rM0s5NxMr/gAA/gAAJw1uAACBpAAAAAAAAAAAAAAAGA0WxqdmELX/O8GLww9a0sBPu/SXAAdwbGFuLm1kAAAAazNLNgkO9p1rM0s2CQ72nQAA/gAAJw1xAACBpAAAAAAAAAAAAAAAGLB9eXRcX0VialuL62S/S7LXZo/MAA50ZXN0L2EudGVzdC5qcwAAAABUUkVFAAAANgA0IDEKlqdXUa++X8VuR6c01MwhbF0d4iV0ZXN0ADEgMAopG6wqXvIlLWHHOu/y8b0u7hdqzai1i16nHfY/rjTpYDAtyLa+q6gM
  my project/.git/ralph/loops/opvd6n0m/git/index.json: "{\"leftOut\":[],\"ignored\":[\".claude/ralph-loop-opvd6n0m.local.md\",\".claude/ralph/\"],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[]}"
  my project/.git/ralph/loops/opvd6n0m/git/info/attributes: |
    * -text -filter -ident -working-tree-encoding
  my project/.git/ralph/loops/opvd6n0m/git/info/exclude: |
    **/.claude/ralph-loop-*.local.md
    **/.claude/ralph/
    **/.claude/worktrees/
  my project/.git/ralph/loops/opvd6n0m/git/manifests/96a75751afbe5fc56e47a734d4cc216c5d1de225: "{\"leftOut\":[],\"ignored\":[\".claude/ralph-loop-opvd6n0m.local.md\",\".claude/ralph/\"],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[],\"exact\":false}"
  my project/.git/ralph/loops/opvd6n0m/git/manifests/ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7: "{\"leftOut\":[],\"ignored\":[],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[],\"exact\":false}"
  my project/.git/ralph/loops/opvd6n0m/git/notices.json: '{"told":[],"allowance":104857574,"large":104857600}'
  my project/.git/ralph/loops/opvd6n0m/git/refs/heads/.keep: ""
  my project/.git/ralph/loops/opvd6n0m/journal.jsonl: |
    {"at":"2026-12-29T05:55:05.319Z","type":"start","loop":{"version":2,"active":true,"session_id":"runner-08a4dabe-6137-4cf2-b409-8bfa59f2965a","iteration":0,"max_iterations":10,"completion_promise":"COMPLETE","started_at":"2026-12-29T05:55:03.757Z","id":"opvd6n0m","status":"running","reason":null,"name":"old","verify":[{"run":"test ! -e broken"}],"plan":"plan.md","approve_each":true,"host":"claude","prompt":"Work through the plan in plan.md.","base":{"tree":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","content":"e4c19d729de4ea1c60e3c3b73921afa39423f15deec5aefa80b00b0d383bda52","head":"ab8b22174c882c650de3e6f47db851bc664b2c98","clean":true}}}
    {"at":"2026-12-29T05:55:06.330Z","type":"iteration","iteration":1,"words":"Did a.","elapsed_ms":1038,"tokens":120,"cost":0.0008,"task":"t1","good":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","plan":{"done":1,"total":3},"snapshot":{"tree":"96a75751afbe5fc56e47a734d4cc216c5d1de225","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f","head":"ab8b22174c882c650de3e6f47db851bc664b2c98"},"agent":"claude"}
    {"at":"2026-12-29T05:55:08.823Z","type":"gates","iteration":1,"evidence":[{"gate":"claim","result":"pass","detail":"ticked: a","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"},{"gate":"guard","result":"pass","detail":"no finding","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"},{"gate":"verify","result":"pass","detail":"test ! -e broken","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f","log":"checks-1.log"},{"gate":"approval","result":"pause","detail":"\"a\" is finished, and waits for your approval.","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"}]}
    {"at":"2026-12-29T05:55:08.823Z","type":"status","iteration":1,"status":"paused","reason":"approval","detail":"\"a\" is finished, and waits for your approval."}
  my project/.git/ralph/loops/opvd6n0m/loop.json: |
    {"checksum":3508911028,"value":{"version":2,"folder":"../../../..","loop":{"id":"opvd6n0m","status":"paused","reason":"approval","prompt":"Work through the plan in plan.md.","started_at":"2026-12-29T05:55:03.757Z","iteration":1,"settings":{"max_iterations":10,"completion_promise":"COMPLETE","name":"old","max_time":null,"max_tokens":null,"max_cost":null,"stall":5,"verify":[{"run":"test ! -e broken"}],"verify_timeout":"10m","hidden_check":[],"guard":"warn","protect":[],"review":false,"reviewer":null,"accept":[],"plan":"plan.md","until_moved":null,"write_plan":null,"task":[],"attempts":5,"commit":false,"parallel":1,"minimize":null,"maximize":null,"target":null,"items_per_iteration":0,"reflect_every":0,"reflect_instructions":null,"approve_each":true,"deliver":"edit-only","autofix":"none","merge":"never","max_wait":"1h","host":"claude","fallback":[],"allow":[],"host_args":[],"context":"fresh","iteration_timeout":"1h","setup":null,"preset":null,"background_wait":"1m","ci_grace":"1m","trusted_bots":[],"checkpoints":true,"notify":true},"phase":"judging","detail":"\"a\" is finished, and waits for your approval.","stopped_by":null,"archived":false,"owner":{"kind":"runner","session":"runner-08a4dabe-6137-4cf2-b409-8bfa59f2965a","process":{"pid":99999999,"born":"345148"},"agent_edits_state":false,"cursor":null,"handed_at":1798523705954,"yielded":false,"wake_at":0},"usage":{"elapsed_ms":3557,"clock":3457778,"tokens":120,"cost":0.0008},"work":{"base":{"tree":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","content":"e4c19d729de4ea1c60e3c3b73921afa39423f15deec5aefa80b00b0d383bda52","head":"ab8b22174c882c650de3e6f47db851bc664b2c98","clean":true},"last":{"iteration":1,"words":"Did a.","elapsed_ms":1038,"tokens":120,"cost":0.0008,"task":"t1","good":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","plan":{"done":1,"total":3},"snapshot":{"tree":"96a75751afbe5fc56e47a734d4cc216c5d1de225","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f","head":"ab8b22174c882c650de3e6f47db851bc664b2c98"},"agent":"claude"},"good":{"tree":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","content":"e4c19d729de4ea1c60e3c3b73921afa39423f15deec5aefa80b00b0d383bda52","head":"ab8b22174c882c650de3e6f47db851bc664b2c98","clean":true,"branch":"refs/heads/main"},"move":null,"unchanged":0,"signal":{"kind":"none"},"evidence":[{"gate":"claim","result":"pass","detail":"ticked: a","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"},{"gate":"guard","result":"pass","detail":"no finding","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"},{"gate":"verify","result":"pass","detail":"test ! -e broken","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f","log":"checks-1.log"},{"gate":"approval","result":"pause","detail":"\"a\" is finished, and waits for your approval.","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"}]},"tasks":{"current":"t1","records":{"t1":{"status":"open","note":"","iterations":1,"tokens":120,"cost":0.0008,"idle":0,"marked":0,"began":1,"marked_before":0}},"skipped":[],"blocked_in_a_row":0},"memory":{"facts":[],"guidance":[],"tries":[]},"messages":{"feedback":[],"guidance":[],"guidance_given":[],"handoff":"","notices":[]},"approval":{"request":"the finished task \"a\"","tasks":["a"]},"edits":{"values":{},"shown":false},"unavailable":{},"gates":{"guard":{"findings":[],"sent":[],"settled":[],"since":1,"examined":["test ! -e broken: passed (before the work: passed)"]}}},"texts":["---\nversion: 2\nactive: false\nsession_id: \"runner-08a4dabe-6137-4cf2-b409-8bfa59f2965a\"\niteration: 1\nmax_iterations: 10\ncompletion_promise: \"COMPLETE\"\nstarted_at: 2026-12-29T05:55:03.757Z\nid: \"opvd6n0m\"\nstatus: \"paused\"\nreason: \"approval\"\nname: \"old\"\nverify: [{\"run\":\"test ! -e broken\"}]\nplan: \"plan.md\"\napprove_each: true\nhost: \"claude\"\nprompted_at: 2026-12-29T05:55:05.954Z\n---\n\nWork through the plan in plan.md.\n","---\nversion: 2\nactive: true\nsession_id: \"runner-08a4dabe-6137-4cf2-b409-8bfa59f2965a\"\niteration: 1\nmax_iterations: 10\ncompletion_promise: \"COMPLETE\"\nstarted_at: 2026-12-29T05:55:03.757Z\nid: \"opvd6n0m\"\nstatus: \"running\"\nreason: null\nname: \"old\"\nverify: [{\"run\":\"test ! -e broken\"}]\nplan: \"plan.md\"\napprove_each: true\nhost: \"claude\"\nprompted_at: 2026-12-29T05:55:05.954Z\n---\n\nWork through the plan in plan.md.\n"]}}
  my project/.git/ralph/loops/opvd6n0m/plan.json: |
    {"checksum":3157776710,"value":{"open":["b","c"],"done":["a"],"deleted":[],"requiredOnly":true}}
  my project/.git/ralph/loops/opvd6n0m/results/a5fc9da51034407137c01073801d5f50.json: |
    {"checksum":3429332388,"value":{"code":0,"timedOut":false,"command":"test ! -e broken","passed":true,"ms":127.996826171875,"log":"__HOME__/my project/.claude/ralph/opvd6n0m/baseline-1.log","output":"","tries":1}}
  my project/.git/ralph/loops/opvd6n0m/results/f929cc4b0f113a5ddda157049b5832f8.json: |
    {"checksum":2450548891,"value":{"code":0,"timedOut":false,"command":"test ! -e broken","passed":true,"ms":91.996826171875,"log":"__HOME__/my project/.claude/ralph/opvd6n0m/checks-1.log","output":"","tries":1,"changed":[],"content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"}}
  my project/.git/ralph/loops/opvd6n0m/tasks.json: |
    {"checksum":3630200038,"value":{"tasks":[{"key":"t1","id":"1","title":"a","needs":[],"priority":0,"required":true,"lastCheck":false,"marks":{"count":1,"all":true},"given":false,"givenItems":[]},{"key":"t2","id":"2","title":"b","needs":[],"priority":0,"required":true,"lastCheck":false,"marks":{"count":0,"all":false},"given":false,"givenItems":[]},{"key":"t3","id":"3","title":"c","needs":[],"priority":0,"required":true,"lastCheck":false,"marks":{"count":0,"all":false},"given":false,"givenItems":[]}],"keys":3}}
  my project/.git/refs/heads/main: |
    ab8b22174c882c650de3e6f47db851bc664b2c98
  my project/.git/refs/ralph/opvd6n0m/0: |
    ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7
  my project/.git/refs/ralph/opvd6n0m/1: |
    96a75751afbe5fc56e47a734d4cc216c5d1de225
  my project/.git/refs/tags: null
  my project/a.txt: |
    a
  my project/mine.txt: before
  my project/plan.md: |
    - [x] a
    - [ ] b
    - [ ] c
  my project/test/a.test.js: |
    test('adds', () => {});
