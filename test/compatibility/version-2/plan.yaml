# Written by record.mjs from what commit f62e252 did. Do not edit.
status:
  id: zhtgsmpd
  name: old
  status: running
  reason: null
  iteration: 3
  max_iterations: 30
  session_id: session-1
  started_at: 2026-12-29T10:40:52.457Z
  detail: ""
  archived: false
  folder: __HOME__/my project
  prompt: Work through the plan in plan.md.
  completion_promise: COMPLETE
  host: claude
  elapsed_ms: 915
  tokens: 0
  cost: 0
  plan:
    done: 1
    total: 3
  tasks:
    - id: "1"
      title: Encoder
      needs: []
      status: done
      note: ""
      iterations: 1
      tokens: 0
      cost: 0
      commit: null
    - id: "2"
      title: Button
      needs: []
      status: running
      note: ""
      iterations: 1
      tokens: 0
      cost: 0
      commit: null
  score: null
  gates:
    - gate: claim
      result: pass
      detail: "ticked: Encoder"
      content: e72d611b873054fcb1b89f2cb7620fc83f7cc8eb33b333fa868216eade1b322c
      stale: true
    - gate: protect
      result: pass
      detail: 1 file unchanged
      content: e72d611b873054fcb1b89f2cb7620fc83f7cc8eb33b333fa868216eade1b322c
      stale: true
    - gate: guard
      result: pass
      detail: no finding
      content: e72d611b873054fcb1b89f2cb7620fc83f7cc8eb33b333fa868216eade1b322c
      stale: true
    - gate: verify
      result: pass
      detail: node check.js
      content: e72d611b873054fcb1b89f2cb7620fc83f7cc8eb33b333fa868216eade1b322c
      log: checks-1.log
      stale: true
  proof: null
  examined:
    - "node check.js: passed (before the work: passed)"
    - The changed lines were read for skips, suppressions and the like.
  findings: []
  finding_details: []
  approval: null
  pull_request: null
log:
  - iteration: 1
    ended_at: 2026-12-29T10:40:52.743Z
    agent: claude
    ms: 188
    tokens: 0
    cost: 0
    files:
      - path: plan.md
        added: 1
        removed: 1
      - path: work.txt
        added: 1
        removed: 1
    gates:
      - gate: claim
        result: pass
        detail: "ticked: Encoder"
        content: e72d611b873054fcb1b89f2cb7620fc83f7cc8eb33b333fa868216eade1b322c
      - gate: protect
        result: pass
        detail: 1 file unchanged
        content: e72d611b873054fcb1b89f2cb7620fc83f7cc8eb33b333fa868216eade1b322c
      - gate: guard
        result: pass
        detail: no finding
        content: e72d611b873054fcb1b89f2cb7620fc83f7cc8eb33b333fa868216eade1b322c
      - gate: verify
        result: pass
        detail: node check.js
        content: e72d611b873054fcb1b89f2cb7620fc83f7cc8eb33b333fa868216eade1b322c
        log: checks-1.log
    words: One.
  - iteration: 2
    ended_at: 2026-12-29T10:40:53.239Z
    agent: claude
    ms: 496
    tokens: 0
    cost: 0
    files:
      - path: work.txt
        added: 1
        removed: 1
    gates: []
    words: Two.
diff: |2
   plan.md  | 2 +-
   work.txt | 2 +-
   2 files changed, 2 insertions(+), 2 deletions(-)

  diff --git a/plan.md b/plan.md
  index d75360b..e31931f 100644
  --- a/plan.md
  +++ b/plan.md
  @@ -1,7 +1,7 @@
   # Export
   
   ## Encoder
  -- [ ] quotes
  +- [x] quotes
   
   ## Button
   - [ ] appears
  diff --git a/work.txt b/work.txt
  index c227083..d8263ee 100644
  --- a/work.txt
  +++ b/work.txt
  @@ -1 +1 @@
  -0
  \ No newline at end of file
  +2
  \ No newline at end of file
files:
  my project/.claude/ralph-loop-zhtgsmpd.local.md: |
    ---
    version: 2
    active: true
    session_id: "session-1"
    iteration: 3
    max_iterations: 30
    completion_promise: "COMPLETE"
    started_at: 2026-12-29T10:40:52.457Z
    id: "zhtgsmpd"
    status: "running"
    reason: null
    name: "old"
    verify: [{"run":"node check.js","retries":1}]
    protect: ["keep.txt"]
    plan: "plan.md"
    host: "claude"
    prompted_at: 2026-12-29T10:40:53.265Z
    ---

    Work through the plan in plan.md.
  my project/.claude/ralph.yaml: |
    verify:
      - run: node check.js
        retries: 1
    protect: [keep.txt]
    max_iterations: 30
  my project/.claude/ralph/zhtgsmpd/baseline-1.log: |
    
    $ node check.js
  my project/.claude/ralph/zhtgsmpd/checks-1.log: |
    
    $ node check.js
  my project/.claude/ralph/zhtgsmpd/journal.jsonl: |
    {"at":"2026-12-29T10:40:52.559Z","type":"start","loop":{"version":2,"active":true,"session_id":"session-1","iteration":0,"max_iterations":30,"completion_promise":"COMPLETE","started_at":"2026-12-29T10:40:52.457Z","id":"zhtgsmpd","status":"running","reason":null,"name":"old","verify":[{"run":"node check.js","retries":1}],"protect":["keep.txt"],"plan":"plan.md","host":"claude","prompt":"Work through the plan in plan.md.","base":{"tree":"c9c38cf640552d469716b22fe38aaca47573f76c","content":"4990221bbfd2ded804862819b3fea6a9ce35ee887b032df91ef52c97abbc1df7","head":"9c987631b45b578078cede0fd1686232c8026729","clean":false}}}
    {"at":"2026-12-29T10:40:52.743Z","type":"iteration","iteration":1,"words":"One.","elapsed_ms":188,"tokens":0,"cost":0,"task":"t1","good":"c9c38cf640552d469716b22fe38aaca47573f76c","plan":{"done":1,"total":3},"snapshot":{"tree":"1b38029f3f68c500354ce7a25fff9860f8a282b1","content":"e72d611b873054fcb1b89f2cb7620fc83f7cc8eb33b333fa868216eade1b322c","head":"9c987631b45b578078cede0fd1686232c8026729"},"agent":"claude"}
    {"at":"2026-12-29T10:40:53.066Z","type":"gates","iteration":1,"evidence":[{"gate":"claim","result":"pass","detail":"ticked: Encoder","content":"e72d611b873054fcb1b89f2cb7620fc83f7cc8eb33b333fa868216eade1b322c"},{"gate":"protect","result":"pass","detail":"1 file unchanged","content":"e72d611b873054fcb1b89f2cb7620fc83f7cc8eb33b333fa868216eade1b322c"},{"gate":"guard","result":"pass","detail":"no finding","content":"e72d611b873054fcb1b89f2cb7620fc83f7cc8eb33b333fa868216eade1b322c"},{"gate":"verify","result":"pass","detail":"node check.js","content":"e72d611b873054fcb1b89f2cb7620fc83f7cc8eb33b333fa868216eade1b322c","log":"checks-1.log"}]}
    {"at":"2026-12-29T10:40:53.239Z","type":"iteration","iteration":2,"words":"Two.","elapsed_ms":684,"tokens":0,"cost":0,"task":"t2","good":"1b38029f3f68c500354ce7a25fff9860f8a282b1","plan":{"done":1,"total":3},"snapshot":{"tree":"532594cc90cbb49b7506fc39dc7e9569d29fc965","content":"20238f3f0a4ba9be3ca3d9ae67b92fc124cc2336fd71ff98297935594a9aa41e","head":"9c987631b45b578078cede0fd1686232c8026729"},"agent":"claude"}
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
    base64: RElSQwAAAAIAAAAEazOONBFk919rM440EWT3XwAA/gAAIOGPAACBpAAAAAAAAAAAAAAAVWag92grXyN8qDq6Qv0pJ6Lw17R1ABIuY2xhdWRlL3JhbHBoLnlhbWwAAAAAAAAAAGszjjQRZPdfazOONBFk918AAP4AACDhjQAAgaQAAAAAAAAAAAAAAD9O2FsOy/adUonufVP5N5maX7S59AAIY2hlY2suanMAAGszjjQRZGCfazOONBFkYJ8AAP4AACDhjAAAgaQAAAAAAAAAAAAAAAk08Ft3LbTKfhAiyesIshMHEPf5igAIa2VlcC50eHQAAGszjjQRY7r/azOONBFjuv8AAP4AACDhiwAAgaQAAAAAAAAAAAAAAAHCJwg0ZPua+JVckNKSR3TuUKu1RwAId29yay50eHQAAFRSRUUAAAA5ADQgMQqH4kYPELth2qIAJC7wn+EvL/ADVS5jbGF1ZGUAMSAwCgzzsw5IBJ1FBkhSFRfsxhATj7YbtXrAU/d6yt6azRCWS/uymUngeEc=
  my project/.git/info/exclude: |
    **/.claude/ralph-loop-*.local.md
    **/.claude/ralph/
  my project/.git/logs/HEAD: |
    0000000000000000000000000000000000000000 9c987631b45b578078cede0fd1686232c8026729 Test <test@example.invalid> 1798540852 +0000	commit (initial): Start
  my project/.git/logs/refs/heads/main: |
    0000000000000000000000000000000000000000 9c987631b45b578078cede0fd1686232c8026729 Test <test@example.invalid> 1798540852 +0000	commit (initial): Start
  my project/.git/objects/0c/f3b30e48049d450648521517ecc610138fb61b:
    base64: eAErKUpNVTC2YDA0MDAzMVEoSswpyNCrTMzNYUhb8D1DO165ZoXVLqe/muqLPlzfUgoAXp8Rzg==
  my project/.git/objects/1b/38029f3f68c500354ce7a25fff9860f8a282b1:
    base64: eAErKUpNVTA0N2cwMQACBb3knMTSlFQGns+b+TxY5rqyeQSJir85JiDcv03a0MDAzMREITkjNTlbL6uYwe9GNN/pb3ODOt/VBv80nzkrfsvOL1A12ampBXolFSUMJh+iy3W3nKoTUDr5mmOTMLvA959dUDUFOYl5erkpDI8lDX8s6E7l3BxbGvXeoTHB82sYTEl5flE22JiwZawyizZos7yfdFWUZ943BgebjfcAR0tGDQ==
  my project/.git/objects/34/f05b772db4ca7e1022c9eb08b2130710f7f98a:
    base64: eAFLyslPUrBkKCjKL0lNLklNAQAu0wXD
  my project/.git/objects/4e/d85b0ecbf69d5289ee7d53f937999a5fb4b9f4:
    base64: eAFLyslPUjAzZigoyk9OLS7WS63ILHHOT0lVsFUoSi0szSxK1VBPK1bXBEkUlxQHV+Yla6gnFeVnp+apayrYKxgqWCkYWHMBAGbKFqc=
  my project/.git/objects/53/2594cc90cbb49b7506fc39dc7e9569d29fc965:
    base64: eAErKUpNVTA0N2cwMQACBb3knMTSlFQGns+b+TxY5rqyeQSJir85JiDcv03a0MDAzMREITkjNTlbL6uYwe9GNN/pb3ODOt/VBv80nzkrfsvOL1A12ampBXolFSUMJh+iy3W3nKoTUDr5mmOTMLvA959dUDUFOYl5erkpDI8lDX8s6E7l3BxbGvXeoTHB82sYTEl5flE22JgbanYv21inXGrI5v0r/Vc8qJt70RIAVypGwQ==
  my project/.git/objects/56/a6051ca2b02b04ef92d5150c9ef600403cb1de:
    base64: eAFLyslPUjBkMAQAC9QCIg==
  my project/.git/objects/66/a0f7682b5f237ca83aba42fd2927a2f0d7b475:
    base64: eAENyl0KQEAUBlDPs4pvA0RSmq1IYnwyfmZ0XWL3vJ7OsMUBdZXcFD+91gAp5AoWIY6Em+nWbDl/BoQqnqdFYQ6JSqcWzUoemT7amr1/Oq+UXn0M/ypz8wFk2h4s
  my project/.git/objects/87/e2460f10bb61daa200242ef09fe12f2ff00355:
    base64: eAErKUpNVTA0MWIwMQACBb3knMTSlFQGns+b+TxY5rqyeQSJir85JiDcv03a0MDAzMREITkjNTlbL6uYwe9GNN/pb3ODOt/VBv80nzkrfsvOL1A12ampBXolFSUMJh+iy3W3nKoTUDr5mmOTMLvA959dUDXl+UXZYDWH1DlMUn7P+jE1ZsKlSe4l7wJWb3UHALTBOig=
  my project/.git/objects/9c/987631b45b578078cede0fd1686232c8026729:
    base64: eAGVjUEKwjAQAD3nFXsXZLMmaQoi/kE/sG13MdDYElfx+RZ/4BzmNsy41FoMfMKdNRHInVBIqB6HIfmJmRApkCj2Kp6UVBGPMTp+2X1pcJOnwck2X+TDdZ3lUB5vnst0Bt/1OQbMkWCPG278zUz+zNzVuJn7AnH9M4s=
  my project/.git/objects/c2/27083464fb9af8955c90d2924774ee50abb547:
    base64: eAFLyslPUjBkMAAAC9MCIQ==
  my project/.git/objects/c9/c38cf640552d469716b22fe38aaca47573f76c:
    base64: eAErKUpNVTA0N2cwMQACBb3knMTSlFQGns+b+TxY5rqyeQSJir85JiDcv03a0MDAzMREITkjNTlbL6uYwe9GNN/pb3ODOt/VBv80nzkrfsvOL1A12ampBXolFSUMJh+iy3W3nKoTUDr5mmOTMLvA959dUDUFOYl5erkpDNeDE/bL1X4yXBHHIcs0X782QXhWBFRJeX5RNtiYQ+ocJim/Z/2YGjPh0iT3kncBq7e6AwANHEYN
  my project/.git/objects/d7/5360bf1e7df231a85e081d029f2f7d60139a58:
    base64: eAFLyslPUjA3ZVBWcK0oyC8q4eJSBjLzkvNTUou4dBWiFWIVCkvzS1KLwRJOpSUl+XlQ8cSCgtTEomIoLyW/PC8nPzGlmAsA4IQYcA==
  my project/.git/objects/d8/263ee9860594d2806b0dfd1bfd17528b0ba2a4:
    base64: eAFLyslPUjBkMAIAC9UCIw==
  my project/.git/objects/e3/1931f8a08b6509b35d755aef40816049f5568a:
    base64: eAFLyslPUjA3ZVBWcK0oyC8q4eJSBjLzkvNTUou4dBWiK2IVCkvzS1KLwRJOpSUl+XkgcYVYhcSCgtTEomIoLyW/PC8nPzGlmAsA8gwYyA==
  my project/.git/objects/info: null
  my project/.git/objects/pack: null
  my project/.git/ralph/folders: |
    ..
  my project/.git/ralph/loops/zhtgsmpd/git/HEAD: |
    ref: refs/heads/none
  my project/.git/ralph/loops/zhtgsmpd/git/config: |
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
  my project/.git/ralph/loops/zhtgsmpd/git/index:
    base64: RElSQwAAAAIAAAAFazOONBFk919rM440EWT3XwAA/gAAIOGPAACBpAAAAAAAAAAAAAAAVWag92grXyN8qDq6Qv0pJ6Lw17R1ABIuY2xhdWRlL3JhbHBoLnlhbWwAAAAAAAAAAGszjjQRZPdfazOONBFk918AAP4AACDhjQAAgaQAAAAAAAAAAAAAAD9O2FsOy/adUonufVP5N5maX7S59AAIY2hlY2suanMAAGszjjQRZGCfazOONBFkYJ8AAP4AACDhjAAAgaQAAAAAAAAAAAAAAAk08Ft3LbTKfhAiyesIshMHEPf5igAIa2VlcC50eHQAAGszjjQjh0SpazOONCOHRKkAAP4AACDkhAAAgaQAAAAAAAAAAAAAAEvjGTH4oItlCbNddVrvQIFgSfVWigAHcGxhbi5tZAAAAGszjjUFud+QazOONQW535AAAP4AACDhiwAAgaQAAAAAAAAAAAAAAAHYJj7phgWU0oBrDf0b/RdSiwuipAAId29yay50eHQAAFRSRUUAAAA5ADUgMQpTJZTMkMu0m3UG/DncfpVp0p/JZS5jbGF1ZGUAMSAwCgzzsw5IBJ1FBkhSFRfsxhATj7YbgNjN4BBi5Jqn8D8XgyXqdA9OVdk=
  my project/.git/ralph/loops/zhtgsmpd/git/index.json: "{\"leftOut\":[],\"ignored\":[\".claude/ralph-loop-zhtgsmpd.local.md\",\".claude/ralph/\"],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\".claude/ralph.yaml\",\"check.js\",\"keep.txt\",\"plan.md\",\"work.txt\"]}"
  my project/.git/ralph/loops/zhtgsmpd/git/info/attributes: |
    * -text -filter -ident -working-tree-encoding
  my project/.git/ralph/loops/zhtgsmpd/git/info/exclude: |
    **/.claude/ralph-loop-*.local.md
    **/.claude/ralph/
    **/.claude/worktrees/
  my project/.git/ralph/loops/zhtgsmpd/git/manifests/1b38029f3f68c500354ce7a25fff9860f8a282b1: "{\"leftOut\":[],\"ignored\":[\".claude/ralph-loop-zhtgsmpd.local.md\",\".claude/ralph/\"],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\".claude/ralph.yaml\",\"check.js\",\"keep.txt\",\"plan.md\",\"work.txt\"],\"exact\":false}"
  my project/.git/ralph/loops/zhtgsmpd/git/manifests/532594cc90cbb49b7506fc39dc7e9569d29fc965: "{\"leftOut\":[],\"ignored\":[\".claude/ralph-loop-zhtgsmpd.local.md\",\".claude/ralph/\"],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\".claude/ralph.yaml\",\"check.js\",\"keep.txt\",\"plan.md\",\"work.txt\"]}"
  my project/.git/ralph/loops/zhtgsmpd/git/manifests/c9c38cf640552d469716b22fe38aaca47573f76c: "{\"leftOut\":[],\"ignored\":[],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\".claude/ralph.yaml\",\"check.js\",\"keep.txt\",\"plan.md\",\"work.txt\"],\"exact\":false}"
  my project/.git/ralph/loops/zhtgsmpd/git/notices.json: '{"told":[],"allowance":104857523,"large":104857600}'
  my project/.git/ralph/loops/zhtgsmpd/git/refs/heads/.keep: ""
  my project/.git/ralph/loops/zhtgsmpd/journal.jsonl: |
    {"at":"2026-12-29T10:40:52.559Z","type":"start","loop":{"version":2,"active":true,"session_id":"session-1","iteration":0,"max_iterations":30,"completion_promise":"COMPLETE","started_at":"2026-12-29T10:40:52.457Z","id":"zhtgsmpd","status":"running","reason":null,"name":"old","verify":[{"run":"node check.js","retries":1}],"protect":["keep.txt"],"plan":"plan.md","host":"claude","prompt":"Work through the plan in plan.md.","base":{"tree":"c9c38cf640552d469716b22fe38aaca47573f76c","content":"4990221bbfd2ded804862819b3fea6a9ce35ee887b032df91ef52c97abbc1df7","head":"9c987631b45b578078cede0fd1686232c8026729","clean":false}}}
    {"at":"2026-12-29T10:40:52.743Z","type":"iteration","iteration":1,"words":"One.","elapsed_ms":188,"tokens":0,"cost":0,"task":"t1","good":"c9c38cf640552d469716b22fe38aaca47573f76c","plan":{"done":1,"total":3},"snapshot":{"tree":"1b38029f3f68c500354ce7a25fff9860f8a282b1","content":"e72d611b873054fcb1b89f2cb7620fc83f7cc8eb33b333fa868216eade1b322c","head":"9c987631b45b578078cede0fd1686232c8026729"},"agent":"claude"}
    {"at":"2026-12-29T10:40:53.066Z","type":"gates","iteration":1,"evidence":[{"gate":"claim","result":"pass","detail":"ticked: Encoder","content":"e72d611b873054fcb1b89f2cb7620fc83f7cc8eb33b333fa868216eade1b322c"},{"gate":"protect","result":"pass","detail":"1 file unchanged","content":"e72d611b873054fcb1b89f2cb7620fc83f7cc8eb33b333fa868216eade1b322c"},{"gate":"guard","result":"pass","detail":"no finding","content":"e72d611b873054fcb1b89f2cb7620fc83f7cc8eb33b333fa868216eade1b322c"},{"gate":"verify","result":"pass","detail":"node check.js","content":"e72d611b873054fcb1b89f2cb7620fc83f7cc8eb33b333fa868216eade1b322c","log":"checks-1.log"}]}
    {"at":"2026-12-29T10:40:53.239Z","type":"iteration","iteration":2,"words":"Two.","elapsed_ms":684,"tokens":0,"cost":0,"task":"t2","good":"1b38029f3f68c500354ce7a25fff9860f8a282b1","plan":{"done":1,"total":3},"snapshot":{"tree":"532594cc90cbb49b7506fc39dc7e9569d29fc965","content":"20238f3f0a4ba9be3ca3d9ae67b92fc124cc2336fd71ff98297935594a9aa41e","head":"9c987631b45b578078cede0fd1686232c8026729"},"agent":"claude"}
  my project/.git/ralph/loops/zhtgsmpd/loop.json: |
    {"checksum":656109203,"value":{"version":2,"folder":"../../../..","loop":{"id":"zhtgsmpd","status":"running","reason":null,"prompt":"Work through the plan in plan.md.","started_at":"2026-12-29T10:40:52.457Z","iteration":3,"settings":{"max_iterations":30,"completion_promise":"COMPLETE","name":"old","max_time":null,"max_tokens":null,"max_cost":null,"stall":5,"verify":[{"run":"node check.js","retries":1}],"verify_timeout":"10m","hidden_check":[],"guard":"warn","protect":["keep.txt"],"review":false,"reviewer":null,"accept":[],"plan":"plan.md","until_moved":null,"write_plan":null,"task":[],"attempts":5,"commit":false,"parallel":1,"minimize":null,"maximize":null,"target":null,"items_per_iteration":0,"reflect_every":0,"reflect_instructions":null,"approve_each":false,"deliver":"edit-only","autofix":"none","merge":"never","max_wait":"1h","host":"claude","fallback":[],"allow":[],"host_args":[],"context":"fresh","iteration_timeout":"1h","setup":null,"preset":null,"background_wait":"1m","ci_grace":"1m","trusted_bots":[],"checkpoints":true,"notify":true},"phase":"working","detail":"","stopped_by":null,"archived":false,"owner":{"kind":"conversation","session":"session-1","process":null,"agent_edits_state":false,"cursor":{"transcript":"__HOME__/transcript.jsonl","reader":{"file":"__HOME__/transcript.jsonl","since":1798540852567,"at":[864,"msg_by_hand_2",0],"queue":[]},"idle":0},"handed_at":1798540853265,"yielded":false,"wake_at":0},"usage":{"elapsed_ms":712,"clock":1343762,"tokens":0,"cost":0},"work":{"base":{"tree":"c9c38cf640552d469716b22fe38aaca47573f76c","content":"4990221bbfd2ded804862819b3fea6a9ce35ee887b032df91ef52c97abbc1df7","head":"9c987631b45b578078cede0fd1686232c8026729","clean":false},"last":{"iteration":2,"words":"Two.","elapsed_ms":684,"tokens":0,"cost":0,"task":"t2","good":"1b38029f3f68c500354ce7a25fff9860f8a282b1","plan":{"done":1,"total":3},"snapshot":{"tree":"532594cc90cbb49b7506fc39dc7e9569d29fc965","content":"20238f3f0a4ba9be3ca3d9ae67b92fc124cc2336fd71ff98297935594a9aa41e","head":"9c987631b45b578078cede0fd1686232c8026729"},"agent":"claude"},"good":{"tree":"1b38029f3f68c500354ce7a25fff9860f8a282b1","content":"e72d611b873054fcb1b89f2cb7620fc83f7cc8eb33b333fa868216eade1b322c","head":"9c987631b45b578078cede0fd1686232c8026729","branch":"refs/heads/main"},"move":null,"unchanged":0,"signal":{"kind":"none"},"evidence":[{"gate":"claim","result":"pass","detail":"ticked: Encoder","content":"e72d611b873054fcb1b89f2cb7620fc83f7cc8eb33b333fa868216eade1b322c"},{"gate":"protect","result":"pass","detail":"1 file unchanged","content":"e72d611b873054fcb1b89f2cb7620fc83f7cc8eb33b333fa868216eade1b322c"},{"gate":"guard","result":"pass","detail":"no finding","content":"e72d611b873054fcb1b89f2cb7620fc83f7cc8eb33b333fa868216eade1b322c"},{"gate":"verify","result":"pass","detail":"node check.js","content":"e72d611b873054fcb1b89f2cb7620fc83f7cc8eb33b333fa868216eade1b322c","log":"checks-1.log"}]},"tasks":{"current":"t2","records":{"t1":{"status":"done","note":"","iterations":1,"tokens":0,"cost":0,"idle":0,"marked":0,"began":1,"marked_before":0,"work":{"from":"c9c38cf640552d469716b22fe38aaca47573f76c","to":"1b38029f3f68c500354ce7a25fff9860f8a282b1","name":"kept-1"},"finished":1},"t2":{"status":"open","note":"","iterations":1,"tokens":0,"cost":0,"idle":1,"marked":0,"began":2,"marked_before":0}},"skipped":[],"blocked_in_a_row":0},"memory":{"facts":[],"guidance":[],"tries":[]},"messages":{"feedback":[],"guidance":[],"guidance_given":[],"handoff":"","notices":[]},"approval":null,"edits":{"values":{},"shown":false},"unavailable":{},"gates":{"guard":{"findings":[],"sent":[],"settled":[],"since":1,"examined":["node check.js: passed (before the work: passed)"]}}},"texts":["---\nversion: 2\nactive: true\nsession_id: \"session-1\"\niteration: 3\nmax_iterations: 30\ncompletion_promise: \"COMPLETE\"\nstarted_at: 2026-12-29T10:40:52.457Z\nid: \"zhtgsmpd\"\nstatus: \"running\"\nreason: null\nname: \"old\"\nverify: [{\"run\":\"node check.js\",\"retries\":1}]\nprotect: [\"keep.txt\"]\nplan: \"plan.md\"\nhost: \"claude\"\nprompted_at: 2026-12-29T10:40:53.265Z\n---\n\nWork through the plan in plan.md.\n","---\nversion: 2\nactive: true\nsession_id: \"session-1\"\niteration: 2\nmax_iterations: 30\ncompletion_promise: \"COMPLETE\"\nstarted_at: 2026-12-29T10:40:52.457Z\nid: \"zhtgsmpd\"\nstatus: \"running\"\nreason: null\nname: \"old\"\nverify: [{\"run\":\"node check.js\",\"retries\":1}]\nprotect: [\"keep.txt\"]\nplan: \"plan.md\"\nhost: \"claude\"\nprompted_at: 2026-12-29T10:40:53.073Z\n---\n\nWork through the plan in plan.md.\n"]}}
  my project/.git/ralph/loops/zhtgsmpd/plan.json: |
    {"checksum":3416920318,"value":{"open":["appears","downloads"],"done":["quotes"],"deleted":[],"requiredOnly":true}}
  my project/.git/ralph/loops/zhtgsmpd/protect.json: |
    {"checksum":802710144,"value":{"keep.txt":"9b2bbce6c72dd9bbd9c7a9976d5d76d1fcc2bb9832dec246375bb92006beccc3"}}
  my project/.git/ralph/loops/zhtgsmpd/results/a3ceb7e9976eb887a299ae2f5f525cc4.json: |
    {"checksum":351867379,"value":{"code":0,"timedOut":false,"command":"node check.js","passed":true,"ms":50.9326171875,"log":"__HOME__/my project/.claude/ralph/zhtgsmpd/checks-1.log","output":"","tries":1,"changed":[],"content":"e72d611b873054fcb1b89f2cb7620fc83f7cc8eb33b333fa868216eade1b322c"}}
  my project/.git/ralph/loops/zhtgsmpd/results/e8f22f23fb46068a05d1e91d412003e7.json: |
    {"checksum":2110234418,"value":{"code":0,"timedOut":false,"command":"node check.js","passed":true,"ms":31.047607421875,"log":"__HOME__/my project/.claude/ralph/zhtgsmpd/baseline-1.log","output":"","tries":1}}
  my project/.git/ralph/loops/zhtgsmpd/tasks.json: |
    {"checksum":1623513374,"value":{"tasks":[{"key":"t1","id":"1","title":"Encoder","needs":[],"priority":0,"required":true,"lastCheck":false,"marks":{"count":1,"all":true},"given":false,"givenItems":[]},{"key":"t2","id":"2","title":"Button","needs":[],"priority":0,"required":true,"lastCheck":false,"marks":{"count":0,"all":false},"given":false,"givenItems":[]}],"keys":2}}
  my project/.git/ralph/session-session-1: '{"id":"zhtgsmpd","folder":"../.."}'
  my project/.git/refs/heads/main: |
    9c987631b45b578078cede0fd1686232c8026729
  my project/.git/refs/ralph/zhtgsmpd/0: |
    c9c38cf640552d469716b22fe38aaca47573f76c
  my project/.git/refs/ralph/zhtgsmpd/1: |
    1b38029f3f68c500354ce7a25fff9860f8a282b1
  my project/.git/refs/ralph/zhtgsmpd/2: |
    532594cc90cbb49b7506fc39dc7e9569d29fc965
  my project/.git/refs/ralph/zhtgsmpd/kept-1: |
    1b38029f3f68c500354ce7a25fff9860f8a282b1
  my project/.git/refs/tags: null
  my project/check.js: |
    process.exitCode = require('fs').existsSync('broken') ? 1 : 0;
  my project/keep.txt: protected
  my project/plan.md: |
    # Export

    ## Encoder
    - [x] quotes

    ## Button
    - [ ] appears
    - [ ] downloads
  my project/work.txt: "2"
