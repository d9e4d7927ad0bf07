# Written by record.mjs from what commit f62e252 did. Do not edit.
status:
  id: owcwqu6b
  name: old
  status: completed
  reason: promise
  iteration: 2
  max_iterations: 30
  session_id: runner-809918b4-23f7-462a-acc2-95939ee85987
  started_at: 2026-12-29T10:40:49.918Z
  detail: ""
  archived: false
  folder: __HOME__/my project
  prompt: Build it
  completion_promise: COMPLETE
  host: claude
  elapsed_ms: 563
  tokens: 360
  cost: 0.0024
  plan: null
  tasks: []
  score: null
  gates:
    - gate: claim
      result: pass
      detail: the agent promised COMPLETE
      content: eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c
    - gate: protect
      result: pass
      detail: 1 file unchanged
      content: eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c
    - gate: guard
      result: pass
      detail: no finding
      content: eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c
    - gate: verify
      result: pass
      detail: node check.js
      content: eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c
      log: checks-2.log
    - gate: review
      result: pass
      detail: It does what was asked.
      content: eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c
      log: review-2.log
  proof: checked
  examined:
    - "node check.js: passed (before the work: passed)"
    - The changed lines were read for skips, suppressions and the like.
  findings: []
  finding_details: []
  approval: null
  pull_request: null
log:
  - iteration: 1
    ended_at: 2026-12-29T10:40:50.140Z
    agent: claude
    ms: 110
    tokens: 120
    cost: 0.0008
    files:
      - path: work.txt
        added: 1
        removed: 1
    gates: []
    words: One.
  - iteration: 2
    ended_at: 2026-12-29T10:40:50.229Z
    agent: claude
    ms: 88
    tokens: 120
    cost: 0.0008
    files:
      - path: work.txt
        added: 1
        removed: 1
    gates:
      - gate: claim
        result: pass
        detail: the agent promised COMPLETE
        content: eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c
      - gate: protect
        result: pass
        detail: 1 file unchanged
        content: eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c
      - gate: guard
        result: pass
        detail: no finding
        content: eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c
      - gate: verify
        result: pass
        detail: node check.js
        content: eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c
        log: checks-2.log
      - gate: review
        result: pass
        detail: It does what was asked.
        content: eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c
        log: review-2.log
    words: <promise>COMPLETE</promise>
diff: |2
   work.txt | 2 +-
   1 file changed, 1 insertion(+), 1 deletion(-)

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
  .fake-host/1798540850096-5068.json: '{"messages":[{"role":"user","content":"Build it\n\n[Ralph, iteration 1 of 30] When the task is truly done, and only then, end your reply with <promise>COMPLETE</promise> on a line of its own.\nIf you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.\nNobody may be watching, so decide what you reasonably can yourself.\nPut each lasting fact that later iterations would have to find out again in <learned>fact</learned>, on a line of its own in your final reply.\nLeave these files as they are: keep.txt\nThese checks must pass:\n- node check.js\nThe next iteration starts with no memory, so close with a short hand-off: what you did, what is next.\nYou may read files, edit files here, and run commands that only read. These are allowed too, as written:\n- node check.js"},{"role":"assistant","content":[{"type":"text","text":"One."}]}],"usage":{"inputTokens":100,"outputTokens":20}}'
  .fake-host/1798540850190-5083.json: '{"messages":[{"role":"user","content":"Build it\n\n[Ralph, iteration 2 of 30] When the task is truly done, and only then, end your reply with <promise>COMPLETE</promise> on a line of its own.\nIf you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.\nNobody may be watching, so decide what you reasonably can yourself.\nPut each lasting fact that later iterations would have to find out again in <learned>fact</learned>, on a line of its own in your final reply.\nLeave these files as they are: keep.txt\nThese checks must pass:\n- node check.js\nThe next iteration starts with no memory, so close with a short hand-off: what you did, what is next.\nHand-off from iteration 1:\n```text\nOne.\n```\nYou may read files, edit files here, and run commands that only read. These are allowed too, as written:\n- node check.js"},{"role":"assistant","content":[{"type":"text","text":"<promise>COMPLETE</promise>"}]}],"usage":{"inputTokens":100,"outputTokens":20}}'
  my project/.claude/ralph.yaml: |
    verify:
      - run: node check.js
        retries: 1
    protect: [keep.txt]
    max_iterations: 30
  my project/.claude/ralph/owcwqu6b/baseline-2.log: |
    
    $ node check.js
  my project/.claude/ralph/owcwqu6b/checks-2.log: |
    
    $ node check.js
  my project/.claude/ralph/owcwqu6b/journal.jsonl: |
    {"at":"2026-12-29T10:40:50.033Z","type":"start","loop":{"version":2,"active":true,"session_id":"runner-809918b4-23f7-462a-acc2-95939ee85987","iteration":0,"max_iterations":30,"completion_promise":"COMPLETE","started_at":"2026-12-29T10:40:49.918Z","id":"owcwqu6b","status":"running","reason":null,"name":"old","verify":[{"run":"node check.js","retries":1}],"protect":["keep.txt"],"review":true,"host":"claude","prompt":"Build it","base":{"tree":"87e2460f10bb61daa200242ef09fe12f2ff00355","content":"87e2460f10bb61daa200242ef09fe12f2ff00355","head":"4af91a42a67d994edc310867c1cfca1c2889683a","clean":true}}}
    {"at":"2026-12-29T10:40:50.140Z","type":"iteration","iteration":1,"words":"One.","elapsed_ms":110,"tokens":120,"cost":0.0008,"snapshot":{"tree":"07963ce9399b93135651e6aa17998524df772955","content":"07963ce9399b93135651e6aa17998524df772955","head":"4af91a42a67d994edc310867c1cfca1c2889683a"},"agent":"claude"}
    {"at":"2026-12-29T10:40:50.229Z","type":"iteration","iteration":2,"words":"<promise>COMPLETE</promise>","elapsed_ms":198,"tokens":240,"cost":0.0016,"snapshot":{"tree":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","head":"4af91a42a67d994edc310867c1cfca1c2889683a"},"agent":"claude"}
    {"at":"2026-12-29T10:40:50.592Z","type":"gates","iteration":2,"evidence":[{"gate":"claim","result":"pass","detail":"the agent promised COMPLETE","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c"},{"gate":"protect","result":"pass","detail":"1 file unchanged","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c"},{"gate":"guard","result":"pass","detail":"no finding","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c"},{"gate":"verify","result":"pass","detail":"node check.js","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","log":"checks-2.log"},{"gate":"review","result":"pass","detail":"It does what was asked.","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","log":"review-2.log"}]}
    {"at":"2026-12-29T10:40:50.592Z","type":"status","iteration":2,"status":"completed","reason":"promise","detail":""}
    {"at":"2026-12-29T10:40:50.802Z","type":"rewind","to":"2","tree":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","undo":{"name":"undo-1","tree":"f86a2b578c7a1a91de37754639d77618a168d257"}}
  my project/.claude/ralph/owcwqu6b/review-2.log: |
    {
      "verdict": "pass",
      "summary": "It does what was asked.",
      "problems": [],
      "criteria": [],
      "findings": []
    }
  my project/.claude/ralph/owcwqu6b/state.md: |
    ---
    version: 2
    active: false
    session_id: "runner-809918b4-23f7-462a-acc2-95939ee85987"
    iteration: 2
    max_iterations: 30
    completion_promise: "COMPLETE"
    started_at: 2026-12-29T10:40:49.918Z
    id: "owcwqu6b"
    status: "completed"
    reason: "promise"
    name: "old"
    verify: [{"run":"node check.js","retries":1}]
    protect: ["keep.txt"]
    review: true
    host: "claude"
    prompted_at: 2026-12-29T10:40:50.207Z
    ---

    Build it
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
    base64: RElSQwAAAAIAAAAEazOOMStQGptrM44xK1AamwAA/gAAIORbAACBpAAAAAAAAAAAAAAAVWag92grXyN8qDq6Qv0pJ6Lw17R1ABIuY2xhdWRlL3JhbHBoLnlhbWwAAAAAAAAAAGszjjErUBqbazOOMStQGpsAAP4AACDhjgAAgaQAAAAAAAAAAAAAAD9O2FsOy/adUonufVP5N5maX7S59AAIY2hlY2suanMAAGszjjErT24sazOOMStPbiwAAP4AACDhjQAAgaQAAAAAAAAAAAAAAAk08Ft3LbTKfhAiyesIshMHEPf5igAIa2VlcC50eHQAAGszjjErSx03azOOMStLHTcAAP4AACDhjAAAgaQAAAAAAAAAAAAAAAHCJwg0ZPua+JVckNKSR3TuUKu1RwAId29yay50eHQAAFRSRUUAAAA5ADQgMQqH4kYPELth2qIAJC7wn+EvL/ADVS5jbGF1ZGUAMSAwCgzzsw5IBJ1FBkhSFRfsxhATj7Ybqm1KfBHqWNcFazBFdUYks3i2Qjg=
  my project/.git/info/exclude: |
    **/.claude/ralph-loop-*.local.md
    **/.claude/ralph/
  my project/.git/logs/HEAD: |
    0000000000000000000000000000000000000000 4af91a42a67d994edc310867c1cfca1c2889683a Test <test@example.invalid> 1798540849 +0000	commit (initial): Start
  my project/.git/logs/refs/heads/main: |
    0000000000000000000000000000000000000000 4af91a42a67d994edc310867c1cfca1c2889683a Test <test@example.invalid> 1798540849 +0000	commit (initial): Start
  my project/.git/objects/07/963ce9399b93135651e6aa17998524df772955:
    base64: eAErKUpNVTA0MWIwMQACBb3knMTSlFQGns+b+TxY5rqyeQSJir85JiDcv03a0MDAzMREITkjNTlbL6uYwe9GNN/pb3ODOt/VBv80nzkrfsvOL1A12ampBXolFSUMJh+iy3W3nKoTUDr5mmOTMLvA959dUDXl+UXZYDVhy1hlFm3QZnk/6aooz7xvDA42G+8BAJ8lOEE=
  my project/.git/objects/0c/f3b30e48049d450648521517ecc610138fb61b:
    base64: eAErKUpNVTC2YDA0MDAzMVEoSswpyNCrTMzNYUhb8D1DO165ZoXVLqe/muqLPlzfUgoAXp8Rzg==
  my project/.git/objects/34/f05b772db4ca7e1022c9eb08b2130710f7f98a:
    base64: eAFLyslPUrBkKCjKL0lNLklNAQAu0wXD
  my project/.git/objects/4a/f91a42a67d994edc310867c1cfca1c2889683a:
    base64: eAGVjUEKwjAQAD3nFXsXZLMmaQoi/kE/sG13MdDYElfx+RZ/4BzmNsy41FoMfMKdNRHInVBIqB6HIfmJmRApkCj2Kp6UVBGPMTp+2X1pcJOnwck2X+TDdZ3lUB5vnst0Bt/1OQbMoYc9brjxNzP5M3NX42buC3P5M5c=
  my project/.git/objects/4e/d85b0ecbf69d5289ee7d53f937999a5fb4b9f4:
    base64: eAFLyslPUjAzZigoyk9OLS7WS63ILHHOT0lVsFUoSi0szSxK1VBPK1bXBEkUlxQHV+Yla6gnFeVnp+apayrYKxgqWCkYWHMBAGbKFqc=
  my project/.git/objects/56/a6051ca2b02b04ef92d5150c9ef600403cb1de:
    base64: eAFLyslPUjBkMAQAC9QCIg==
  my project/.git/objects/66/a0f7682b5f237ca83aba42fd2927a2f0d7b475:
    base64: eAENyl0KQEAUBlDPs4pvA0RSmq1IYnwyfmZ0XWL3vJ7OsMUBdZXcFD+91gAp5AoWIY6Em+nWbDl/BoQqnqdFYQ6JSqcWzUoemT7amr1/Oq+UXn0M/ypz8wFk2h4s
  my project/.git/objects/87/e2460f10bb61daa200242ef09fe12f2ff00355:
    base64: eAErKUpNVTA0MWIwMQACBb3knMTSlFQGns+b+TxY5rqyeQSJir85JiDcv03a0MDAzMREITkjNTlbL6uYwe9GNN/pb3ODOt/VBv80nzkrfsvOL1A12ampBXolFSUMJh+iy3W3nKoTUDr5mmOTMLvA959dUDXl+UXZYDWH1DlMUn7P+jE1ZsKlSe4l7wJWb3UHALTBOig=
  my project/.git/objects/c2/27083464fb9af8955c90d2924774ee50abb547:
    base64: eAFLyslPUjBkMAAAC9MCIQ==
  my project/.git/objects/c7/ad82cb7ae7fd2cde76c1bf23ecf25aa7a8693a:
    base64: eAFLyslPUjBhyM3MSwUAFbgDnQ==
  my project/.git/objects/d8/263ee9860594d2806b0dfd1bfd17528b0ba2a4:
    base64: eAFLyslPUjBkMAIAC9UCIw==
  my project/.git/objects/eb/3fbaeacba6f65c441c427eb7e42c6ae0f2281c:
    base64: eAErKUpNVTA0MWIwMQACBb3knMTSlFQGns+b+TxY5rqyeQSJir85JiDcv03a0MDAzMREITkjNTlbL6uYwe9GNN/pb3ODOt/VBv80nzkrfsvOL1A12ampBXolFSUMJh+iy3W3nKoTUDr5mmOTMLvA959dUDXl+UXZYDU31OxetrFOudSQzftX+q94UDf3oiUArwQ49Q==
  my project/.git/objects/f8/6a2b578c7a1a91de37754639d77618a168d257:
    base64: eAErKUpNVTA0MWIwMQACBb3knMTSlFQGns+b+TxY5rqyeQSJir85JiDcv03a0MDAzMREITkjNTlbL6uYwe9GNN/pb3ODOt/VBv80nzkrfsvOL1A12ampBXolFSUMJh+iy3W3nKoTUDr5mmOTMLvA959dUDXl+UXZYDXH1zadrnr+V+de2cH9ym8+RS1fkWkFANSGO/k=
  my project/.git/objects/info: null
  my project/.git/objects/pack: null
  my project/.git/ralph/folders: |
    ..
  my project/.git/ralph/loops/owcwqu6b/git/HEAD: |
    ref: refs/heads/none
  my project/.git/ralph/loops/owcwqu6b/git/config: |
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
  my project/.git/ralph/loops/owcwqu6b/git/index:
    base64: RElSQwAAAAIAAAAEazOOMStQGptrM44xK1AamwAA/gAAIORbAACBpAAAAAAAAAAAAAAAVWag92grXyN8qDq6Qv0pJ6Lw17R1ABIuY2xhdWRlL3JhbHBoLnlhbWwAAAAAAAAAAGszjjErUBqbazOOMStQGpsAAP4AACDhjgAAgaQAAAAAAAAAAAAAAD9O2FsOy/adUonufVP5N5maX7S59AAIY2hlY2suanMAAGszjjErT24sazOOMStPbiwAAP4AACDhjQAAgaQAAAAAAAAAAAAAAAk08Ft3LbTKfhAiyesIshMHEPf5igAIa2VlcC50eHQAAGszjjIL7MojazOOMgvsyiMAAP4AACDhjAAAgaQAAAAAAAAAAAAAAAHYJj7phgWU0oBrDf0b/RdSiwuipAAId29yay50eHQAAFRSRUUAAAA5ADQgMQrrP7rqy6b2XEQcQn635Cxq4PIoHC5jbGF1ZGUAMSAwCgzzsw5IBJ1FBkhSFRfsxhATj7YbeaiW9R4Icoa9K9fo3MFqImigWmk=
  my project/.git/ralph/loops/owcwqu6b/git/index.json: "{\"leftOut\":[],\"ignored\":[\".claude/ralph-loop-owcwqu6b.local.md\",\".claude/ralph/\"],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\".claude/ralph.yaml\",\"check.js\",\"keep.txt\",\"work.txt\"]}"
  my project/.git/ralph/loops/owcwqu6b/git/info/attributes: |
    * -text -filter -ident -working-tree-encoding
  my project/.git/ralph/loops/owcwqu6b/git/info/exclude: |
    **/.claude/ralph-loop-*.local.md
    **/.claude/ralph/
    **/.claude/worktrees/
  my project/.git/ralph/loops/owcwqu6b/git/manifests/07963ce9399b93135651e6aa17998524df772955: "{\"leftOut\":[],\"ignored\":[],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\".claude/ralph.yaml\",\"check.js\",\"keep.txt\",\"work.txt\"]}"
  my project/.git/ralph/loops/owcwqu6b/git/manifests/87e2460f10bb61daa200242ef09fe12f2ff00355: "{\"leftOut\":[],\"ignored\":[],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\".claude/ralph.yaml\",\"check.js\",\"keep.txt\",\"work.txt\"],\"exact\":true}"
  my project/.git/ralph/loops/owcwqu6b/git/manifests/eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c: "{\"leftOut\":[],\"ignored\":[\".claude/ralph-loop-owcwqu6b.local.md\",\".claude/ralph/\"],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\".claude/ralph.yaml\",\"check.js\",\"keep.txt\",\"work.txt\"],\"exact\":false}"
  my project/.git/ralph/loops/owcwqu6b/git/manifests/f86a2b578c7a1a91de37754639d77618a168d257: "{\"leftOut\":[],\"ignored\":[\".claude/ralph/\"],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\".claude/ralph.yaml\",\"check.js\",\"keep.txt\",\"work.txt\"],\"exact\":true}"
  my project/.git/ralph/loops/owcwqu6b/git/notices.json: '{"told":[],"allowance":104857598,"large":104857600}'
  my project/.git/ralph/loops/owcwqu6b/git/refs/heads/.keep: ""
  my project/.git/ralph/loops/owcwqu6b/journal.jsonl: |
    {"at":"2026-12-29T10:40:50.033Z","type":"start","loop":{"version":2,"active":true,"session_id":"runner-809918b4-23f7-462a-acc2-95939ee85987","iteration":0,"max_iterations":30,"completion_promise":"COMPLETE","started_at":"2026-12-29T10:40:49.918Z","id":"owcwqu6b","status":"running","reason":null,"name":"old","verify":[{"run":"node check.js","retries":1}],"protect":["keep.txt"],"review":true,"host":"claude","prompt":"Build it","base":{"tree":"87e2460f10bb61daa200242ef09fe12f2ff00355","content":"87e2460f10bb61daa200242ef09fe12f2ff00355","head":"4af91a42a67d994edc310867c1cfca1c2889683a","clean":true}}}
    {"at":"2026-12-29T10:40:50.140Z","type":"iteration","iteration":1,"words":"One.","elapsed_ms":110,"tokens":120,"cost":0.0008,"snapshot":{"tree":"07963ce9399b93135651e6aa17998524df772955","content":"07963ce9399b93135651e6aa17998524df772955","head":"4af91a42a67d994edc310867c1cfca1c2889683a"},"agent":"claude"}
    {"at":"2026-12-29T10:40:50.229Z","type":"iteration","iteration":2,"words":"<promise>COMPLETE</promise>","elapsed_ms":198,"tokens":240,"cost":0.0016,"snapshot":{"tree":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","head":"4af91a42a67d994edc310867c1cfca1c2889683a"},"agent":"claude"}
    {"at":"2026-12-29T10:40:50.592Z","type":"gates","iteration":2,"evidence":[{"gate":"claim","result":"pass","detail":"the agent promised COMPLETE","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c"},{"gate":"protect","result":"pass","detail":"1 file unchanged","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c"},{"gate":"guard","result":"pass","detail":"no finding","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c"},{"gate":"verify","result":"pass","detail":"node check.js","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","log":"checks-2.log"},{"gate":"review","result":"pass","detail":"It does what was asked.","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","log":"review-2.log"}]}
    {"at":"2026-12-29T10:40:50.592Z","type":"status","iteration":2,"status":"completed","reason":"promise","detail":""}
    {"at":"2026-12-29T10:40:50.802Z","type":"rewind","to":"2","tree":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","undo":{"name":"undo-1","tree":"f86a2b578c7a1a91de37754639d77618a168d257"}}
  my project/.git/ralph/loops/owcwqu6b/loop.json: |
    {"checksum":3095035776,"value":{"version":2,"folder":"../../../..","loop":{"id":"owcwqu6b","status":"completed","reason":"promise","prompt":"Build it","started_at":"2026-12-29T10:40:49.918Z","iteration":2,"settings":{"max_iterations":30,"completion_promise":"COMPLETE","name":"old","max_time":null,"max_tokens":null,"max_cost":null,"stall":5,"verify":[{"run":"node check.js","retries":1}],"verify_timeout":"10m","hidden_check":[],"guard":"warn","protect":["keep.txt"],"review":true,"reviewer":null,"accept":[],"plan":null,"until_moved":null,"write_plan":null,"task":[],"attempts":5,"commit":false,"parallel":1,"minimize":null,"maximize":null,"target":null,"items_per_iteration":0,"reflect_every":0,"reflect_instructions":null,"approve_each":false,"deliver":"edit-only","autofix":"none","merge":"never","max_wait":"1h","host":"claude","fallback":[],"allow":[],"host_args":[],"context":"fresh","iteration_timeout":"1h","setup":null,"preset":null,"background_wait":"1m","ci_grace":"1m","trusted_bots":[],"checkpoints":true,"notify":true},"phase":"between","detail":"","stopped_by":null,"archived":false,"owner":{"kind":"runner","session":"runner-809918b4-23f7-462a-acc2-95939ee85987","process":{"pid":99999999,"born":"134024"},"agent_edits_state":false,"cursor":null,"handed_at":1798540850207,"yielded":false,"wake_at":0},"usage":{"elapsed_ms":563,"clock":1341326,"tokens":360,"cost":0.0024},"work":{"base":{"tree":"87e2460f10bb61daa200242ef09fe12f2ff00355","content":"87e2460f10bb61daa200242ef09fe12f2ff00355","head":"4af91a42a67d994edc310867c1cfca1c2889683a","clean":true},"last":{"iteration":2,"words":"<promise>COMPLETE</promise>","elapsed_ms":198,"tokens":240,"cost":0.0016,"snapshot":{"tree":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","head":"4af91a42a67d994edc310867c1cfca1c2889683a"},"agent":"claude"},"good":null,"move":null,"unchanged":0,"signal":{"kind":"promise"},"evidence":[{"gate":"claim","result":"pass","detail":"the agent promised COMPLETE","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c"},{"gate":"protect","result":"pass","detail":"1 file unchanged","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c"},{"gate":"guard","result":"pass","detail":"no finding","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c"},{"gate":"verify","result":"pass","detail":"node check.js","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","log":"checks-2.log"},{"gate":"review","result":"pass","detail":"It does what was asked.","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","log":"review-2.log"}]},"tasks":{"current":null,"records":{},"skipped":[],"blocked_in_a_row":0},"memory":{"facts":[],"guidance":[],"tries":[]},"messages":{"feedback":[],"guidance":[],"guidance_given":[],"handoff":"","notices":[]},"approval":null,"edits":{"values":{},"shown":false},"unavailable":{},"gates":{"guard":{"findings":[],"sent":[],"settled":[],"since":0,"examined":["node check.js: passed (before the work: passed)"]},"review":{"passed":"fc526dff643af1e4ae5d139536e3a4e4e3a4b361c60de432720513539fc79099"}}},"texts":["---\nversion: 2\nactive: false\nsession_id: \"runner-809918b4-23f7-462a-acc2-95939ee85987\"\niteration: 2\nmax_iterations: 30\ncompletion_promise: \"COMPLETE\"\nstarted_at: 2026-12-29T10:40:49.918Z\nid: \"owcwqu6b\"\nstatus: \"completed\"\nreason: \"promise\"\nname: \"old\"\nverify: [{\"run\":\"node check.js\",\"retries\":1}]\nprotect: [\"keep.txt\"]\nreview: true\nhost: \"claude\"\nprompted_at: 2026-12-29T10:40:50.207Z\n---\n\nBuild it\n"]}}
  my project/.git/ralph/loops/owcwqu6b/protect.json: |
    {"checksum":802710144,"value":{"keep.txt":"9b2bbce6c72dd9bbd9c7a9976d5d76d1fcc2bb9832dec246375bb92006beccc3"}}
  my project/.git/ralph/loops/owcwqu6b/results/0a7e6c12dbfd05c013fe6ec415bcebc9.json: |
    {"checksum":1354408833,"value":{"code":0,"timedOut":false,"command":"node check.js","passed":true,"ms":36.932373046875,"log":"__HOME__/my project/.claude/ralph/owcwqu6b/checks-2.log","output":"","tries":1,"changed":[],"content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c"}}
  my project/.git/ralph/loops/owcwqu6b/results/1181f2936ee2a6875382d7b5ce0fc571.json: |
    {"checksum":728026913,"value":{"code":0,"timedOut":false,"command":"node check.js","passed":true,"ms":41.41259765625,"log":"__HOME__/my project/.claude/ralph/owcwqu6b/baseline-2.log","output":"","tries":1}}
  my project/.git/ralph/loops/owcwqu6b/undo-1.json: |
    {"checksum":1634457886,"value":{"iteration":2,"records":{},"current":null,"stop":{"status":"completed","reason":"promise","detail":"","approval":null},"proof":{"evidence":[{"gate":"claim","result":"pass","detail":"the agent promised COMPLETE","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c"},{"gate":"protect","result":"pass","detail":"1 file unchanged","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c"},{"gate":"guard","result":"pass","detail":"no finding","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c"},{"gate":"verify","result":"pass","detail":"node check.js","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","log":"checks-2.log"},{"gate":"review","result":"pass","detail":"It does what was asked.","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","log":"review-2.log"}],"guard":{"findings":[],"sent":[],"settled":[],"since":0,"examined":["node check.js: passed (before the work: passed)"]}}}}
  my project/.git/refs/heads/main: |
    4af91a42a67d994edc310867c1cfca1c2889683a
  my project/.git/refs/ralph/owcwqu6b/0: |
    87e2460f10bb61daa200242ef09fe12f2ff00355
  my project/.git/refs/ralph/owcwqu6b/1: |
    07963ce9399b93135651e6aa17998524df772955
  my project/.git/refs/ralph/owcwqu6b/2: |
    eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c
  my project/.git/refs/ralph/owcwqu6b/latest: |
    eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c
  my project/.git/refs/ralph/owcwqu6b/undo-1: |
    f86a2b578c7a1a91de37754639d77618a168d257
  my project/.git/refs/tags: null
  my project/check.js: |
    process.exitCode = require('fs').existsSync('broken') ? 1 : 0;
  my project/keep.txt: protected
  my project/work.txt: "2"
