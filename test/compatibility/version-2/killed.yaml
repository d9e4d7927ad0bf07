# Written by record.mjs from what commit f62e252 did. Do not edit.
status:
  id: w53ja2sg
  name: old
  status: paused
  reason: interrupted
  iteration: 3
  max_iterations: 30
  session_id: runner-e1127c95-a12e-4722-b397-41f3209bf8f4
  started_at: 2026-12-29T10:40:48.865Z
  detail: The process that ran it has ended.
  archived: false
  folder: __HOME__/my project
  prompt: Build it
  completion_promise: COMPLETE
  host: claude
  elapsed_ms: 237
  tokens: 240
  cost: 0.0016
  plan: null
  tasks: []
  score: null
  gates: []
  proof: null
  examined: []
  findings: []
  finding_details: []
  approval: null
  pull_request: null
log:
  - iteration: 1
    ended_at: 2026-12-29T10:40:49.070Z
    agent: claude
    ms: 99
    tokens: 120
    cost: 0.0008
    files:
      - path: work.txt
        added: 1
        removed: 1
    gates: []
    words: One.
  - iteration: 2
    ended_at: 2026-12-29T10:40:49.150Z
    agent: claude
    ms: 80
    tokens: 120
    cost: 0.0008
    files:
      - path: work.txt
        added: 1
        removed: 1
    gates: []
    words: Two.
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
  .fake-host/1798540849029-4956.json: '{"messages":[{"role":"user","content":"Build it\n\n[Ralph, iteration 1 of 30] When the task is truly done, and only then, end your reply with <promise>COMPLETE</promise> on a line of its own.\nIf you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.\nNobody may be watching, so decide what you reasonably can yourself.\nPut each lasting fact that later iterations would have to find out again in <learned>fact</learned>, on a line of its own in your final reply.\nLeave these files as they are: keep.txt\nThese checks must pass:\n- node check.js\nThe next iteration starts with no memory, so close with a short hand-off: what you did, what is next.\nYou may read files, edit files here, and run commands that only read. These are allowed too, as written:\n- node check.js"},{"role":"assistant","content":[{"type":"text","text":"One."}]}],"usage":{"inputTokens":100,"outputTokens":20}}'
  .fake-host/1798540849114-4971.json: '{"messages":[{"role":"user","content":"Build it\n\n[Ralph, iteration 2 of 30] When the task is truly done, and only then, end your reply with <promise>COMPLETE</promise> on a line of its own.\nIf you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.\nNobody may be watching, so decide what you reasonably can yourself.\nPut each lasting fact that later iterations would have to find out again in <learned>fact</learned>, on a line of its own in your final reply.\nLeave these files as they are: keep.txt\nThese checks must pass:\n- node check.js\nThe next iteration starts with no memory, so close with a short hand-off: what you did, what is next.\nHand-off from iteration 1:\n```text\nOne.\n```\nYou may read files, edit files here, and run commands that only read. These are allowed too, as written:\n- node check.js"},{"role":"assistant","content":[{"type":"text","text":"Two."}]}],"usage":{"inputTokens":100,"outputTokens":20}}'
  .fake-host/1798540849193-4986.json: '{"messages":[{"role":"user","content":"Build it\n\n[Ralph, iteration 3 of 30] When the task is truly done, and only then, end your reply with <promise>COMPLETE</promise> on a line of its own.\nIf you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.\nNobody may be watching, so decide what you reasonably can yourself.\nPut each lasting fact that later iterations would have to find out again in <learned>fact</learned>, on a line of its own in your final reply.\nLeave these files as they are: keep.txt\nThese checks must pass:\n- node check.js\nThe next iteration starts with no memory, so close with a short hand-off: what you did, what is next.\nHand-off from iteration 2:\n```text\nTwo.\n```\nYou may read files, edit files here, and run commands that only read. These are allowed too, as written:\n- node check.js"},{"role":"assistant","content":[{"type":"tool_use","id":"toolu_4805_46455_3_0","name":"Bash","input":{"command":"ls"}}]}],"usage":{"inputTokens":100,"outputTokens":20}}'
  my project/.claude/ralph-loop-w53ja2sg.local.md: |
    ---
    version: 2
    active: true
    session_id: "runner-e1127c95-a12e-4722-b397-41f3209bf8f4"
    iteration: 3
    max_iterations: 30
    completion_promise: "COMPLETE"
    started_at: 2026-12-29T10:40:48.865Z
    id: "w53ja2sg"
    status: "running"
    reason: null
    name: "old"
    verify: [{"run":"node check.js","retries":1}]
    protect: ["keep.txt"]
    host: "claude"
    prompted_at: 2026-12-29T10:40:49.208Z
    ---

    Build it
  my project/.claude/ralph.yaml: |
    verify:
      - run: node check.js
        retries: 1
    protect: [keep.txt]
    max_iterations: 30
  my project/.claude/ralph/w53ja2sg/journal.jsonl: |
    {"at":"2026-12-29T10:40:48.975Z","type":"start","loop":{"version":2,"active":true,"session_id":"runner-e1127c95-a12e-4722-b397-41f3209bf8f4","iteration":0,"max_iterations":30,"completion_promise":"COMPLETE","started_at":"2026-12-29T10:40:48.865Z","id":"w53ja2sg","status":"running","reason":null,"name":"old","verify":[{"run":"node check.js","retries":1}],"protect":["keep.txt"],"host":"claude","prompt":"Build it","base":{"tree":"87e2460f10bb61daa200242ef09fe12f2ff00355","content":"87e2460f10bb61daa200242ef09fe12f2ff00355","head":"808a6fcde105063c573de521fba9199561426c20","clean":true}}}
    {"at":"2026-12-29T10:40:49.070Z","type":"iteration","iteration":1,"words":"One.","elapsed_ms":99,"tokens":120,"cost":0.0008,"snapshot":{"tree":"07963ce9399b93135651e6aa17998524df772955","content":"07963ce9399b93135651e6aa17998524df772955","head":"808a6fcde105063c573de521fba9199561426c20"},"agent":"claude"}
    {"at":"2026-12-29T10:40:49.150Z","type":"iteration","iteration":2,"words":"Two.","elapsed_ms":179,"tokens":240,"cost":0.0016,"snapshot":{"tree":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","head":"808a6fcde105063c573de521fba9199561426c20"},"agent":"claude"}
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
    base64: RElSQwAAAAIAAAAEazOOMCgNJzBrM44wKA0nMAAA/gAAIORkAACBpAAAAAAAAAAAAAAAVWag92grXyN8qDq6Qv0pJ6Lw17R1ABIuY2xhdWRlL3JhbHBoLnlhbWwAAAAAAAAAAGszjjAoDScwazOOMCgNJzAAAP4AACDkYgAAgaQAAAAAAAAAAAAAAD9O2FsOy/adUonufVP5N5maX7S59AAIY2hlY2suanMAAGszjjAoDGkvazOOMCgMaS8AAP4AACDkYQAAgaQAAAAAAAAAAAAAAAk08Ft3LbTKfhAiyesIshMHEPf5igAIa2VlcC50eHQAAGszjjAoC4KsazOOMCgLgqwAAP4AACDkYAAAgaQAAAAAAAAAAAAAAAHCJwg0ZPua+JVckNKSR3TuUKu1RwAId29yay50eHQAAFRSRUUAAAA5ADQgMQqH4kYPELth2qIAJC7wn+EvL/ADVS5jbGF1ZGUAMSAwCgzzsw5IBJ1FBkhSFRfsxhATj7YbFONTgJyIFwoMro25103WXevY0GI=
  my project/.git/info/exclude: |
    **/.claude/ralph-loop-*.local.md
    **/.claude/ralph/
  my project/.git/logs/HEAD: |
    0000000000000000000000000000000000000000 808a6fcde105063c573de521fba9199561426c20 Test <test@example.invalid> 1798540848 +0000	commit (initial): Start
  my project/.git/logs/refs/heads/main: |
    0000000000000000000000000000000000000000 808a6fcde105063c573de521fba9199561426c20 Test <test@example.invalid> 1798540848 +0000	commit (initial): Start
  my project/.git/objects/07/963ce9399b93135651e6aa17998524df772955:
    base64: eAErKUpNVTA0MWIwMQACBb3knMTSlFQGns+b+TxY5rqyeQSJir85JiDcv03a0MDAzMREITkjNTlbL6uYwe9GNN/pb3ODOt/VBv80nzkrfsvOL1A12ampBXolFSUMJh+iy3W3nKoTUDr5mmOTMLvA959dUDXl+UXZYDVhy1hlFm3QZnk/6aooz7xvDA42G+8BAJ8lOEE=
  my project/.git/objects/0c/f3b30e48049d450648521517ecc610138fb61b:
    base64: eAErKUpNVTC2YDA0MDAzMVEoSswpyNCrTMzNYUhb8D1DO165ZoXVLqe/muqLPlzfUgoAXp8Rzg==
  my project/.git/objects/34/f05b772db4ca7e1022c9eb08b2130710f7f98a:
    base64: eAFLyslPUrBkKCjKL0lNLklNAQAu0wXD
  my project/.git/objects/4e/d85b0ecbf69d5289ee7d53f937999a5fb4b9f4:
    base64: eAFLyslPUjAzZigoyk9OLS7WS63ILHHOT0lVsFUoSi0szSxK1VBPK1bXBEkUlxQHV+Yla6gnFeVnp+apayrYKxgqWCkYWHMBAGbKFqc=
  my project/.git/objects/56/a6051ca2b02b04ef92d5150c9ef600403cb1de:
    base64: eAFLyslPUjBkMAQAC9QCIg==
  my project/.git/objects/66/a0f7682b5f237ca83aba42fd2927a2f0d7b475:
    base64: eAENyl0KQEAUBlDPs4pvA0RSmq1IYnwyfmZ0XWL3vJ7OsMUBdZXcFD+91gAp5AoWIY6Em+nWbDl/BoQqnqdFYQ6JSqcWzUoemT7amr1/Oq+UXn0M/ypz8wFk2h4s
  my project/.git/objects/80/8a6fcde105063c573de521fba9199561426c20:
    base64: eAGVjUEKwjAQAD3nFXsXZLMmaQoi/kE/sG13MdDYElfx+RZ/4BzmNsy41FoMfMKdNRHInVBIqB6HIfmJmRApkCj2Kp6UVBGPMTp+2X1pcJOnwck2X+TDdZ3lUB5vnst0Bt/1OQbMIcMeN9z4m5n8mbmrcTP3BXOkM5U=
  my project/.git/objects/87/e2460f10bb61daa200242ef09fe12f2ff00355:
    base64: eAErKUpNVTA0MWIwMQACBb3knMTSlFQGns+b+TxY5rqyeQSJir85JiDcv03a0MDAzMREITkjNTlbL6uYwe9GNN/pb3ODOt/VBv80nzkrfsvOL1A12ampBXolFSUMJh+iy3W3nKoTUDr5mmOTMLvA959dUDXl+UXZYDWH1DlMUn7P+jE1ZsKlSe4l7wJWb3UHALTBOig=
  my project/.git/objects/c2/27083464fb9af8955c90d2924774ee50abb547:
    base64: eAFLyslPUjBkMAAAC9MCIQ==
  my project/.git/objects/d8/263ee9860594d2806b0dfd1bfd17528b0ba2a4:
    base64: eAFLyslPUjBkMAIAC9UCIw==
  my project/.git/objects/eb/3fbaeacba6f65c441c427eb7e42c6ae0f2281c:
    base64: eAErKUpNVTA0MWIwMQACBb3knMTSlFQGns+b+TxY5rqyeQSJir85JiDcv03a0MDAzMREITkjNTlbL6uYwe9GNN/pb3ODOt/VBv80nzkrfsvOL1A12ampBXolFSUMJh+iy3W3nKoTUDr5mmOTMLvA959dUDXl+UXZYDU31OxetrFOudSQzftX+q94UDf3oiUArwQ49Q==
  my project/.git/objects/info: null
  my project/.git/objects/pack: null
  my project/.git/ralph/folders: |
    ..
  my project/.git/ralph/loops/w53ja2sg/git/HEAD: |
    ref: refs/heads/none
  my project/.git/ralph/loops/w53ja2sg/git/config: |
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
  my project/.git/ralph/loops/w53ja2sg/git/index:
    base64: RElSQwAAAAIAAAAEazOOMCgNJzBrM44wKA0nMAAA/gAAIORkAACBpAAAAAAAAAAAAAAAVWag92grXyN8qDq6Qv0pJ6Lw17R1ABIuY2xhdWRlL3JhbHBoLnlhbWwAAAAAAAAAAGszjjAoDScwazOOMCgNJzAAAP4AACDkYgAAgaQAAAAAAAAAAAAAAD9O2FsOy/adUonufVP5N5maX7S59AAIY2hlY2suanMAAGszjjAoDGkvazOOMCgMaS8AAP4AACDkYQAAgaQAAAAAAAAAAAAAAAk08Ft3LbTKfhAiyesIshMHEPf5igAIa2VlcC50eHQAAGszjjEHKBZZazOOMQcoFlkAAP4AACDkYAAAgaQAAAAAAAAAAAAAAAHYJj7phgWU0oBrDf0b/RdSiwuipAAId29yay50eHQAAFRSRUUAAAA5ADQgMQrrP7rqy6b2XEQcQn635Cxq4PIoHC5jbGF1ZGUAMSAwCgzzsw5IBJ1FBkhSFRfsxhATj7YbG6/fDJLPawkpJUSP9iG9Out3l4g=
  my project/.git/ralph/loops/w53ja2sg/git/index.json: "{\"leftOut\":[],\"ignored\":[],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\".claude/ralph.yaml\",\"check.js\",\"keep.txt\",\"work.txt\"]}"
  my project/.git/ralph/loops/w53ja2sg/git/info/attributes: |
    * -text -filter -ident -working-tree-encoding
  my project/.git/ralph/loops/w53ja2sg/git/info/exclude: |
    **/.claude/ralph-loop-*.local.md
    **/.claude/ralph/
    **/.claude/worktrees/
  my project/.git/ralph/loops/w53ja2sg/git/manifests/07963ce9399b93135651e6aa17998524df772955: "{\"leftOut\":[],\"ignored\":[],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\".claude/ralph.yaml\",\"check.js\",\"keep.txt\",\"work.txt\"]}"
  my project/.git/ralph/loops/w53ja2sg/git/manifests/87e2460f10bb61daa200242ef09fe12f2ff00355: "{\"leftOut\":[],\"ignored\":[],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\".claude/ralph.yaml\",\"check.js\",\"keep.txt\",\"work.txt\"],\"exact\":true}"
  my project/.git/ralph/loops/w53ja2sg/git/manifests/eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c: "{\"leftOut\":[],\"ignored\":[],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\".claude/ralph.yaml\",\"check.js\",\"keep.txt\",\"work.txt\"]}"
  my project/.git/ralph/loops/w53ja2sg/git/notices.json: '{"told":[],"allowance":104857598,"large":104857600}'
  my project/.git/ralph/loops/w53ja2sg/git/refs/heads/.keep: ""
  my project/.git/ralph/loops/w53ja2sg/journal.jsonl: |
    {"at":"2026-12-29T10:40:48.975Z","type":"start","loop":{"version":2,"active":true,"session_id":"runner-e1127c95-a12e-4722-b397-41f3209bf8f4","iteration":0,"max_iterations":30,"completion_promise":"COMPLETE","started_at":"2026-12-29T10:40:48.865Z","id":"w53ja2sg","status":"running","reason":null,"name":"old","verify":[{"run":"node check.js","retries":1}],"protect":["keep.txt"],"host":"claude","prompt":"Build it","base":{"tree":"87e2460f10bb61daa200242ef09fe12f2ff00355","content":"87e2460f10bb61daa200242ef09fe12f2ff00355","head":"808a6fcde105063c573de521fba9199561426c20","clean":true}}}
    {"at":"2026-12-29T10:40:49.070Z","type":"iteration","iteration":1,"words":"One.","elapsed_ms":99,"tokens":120,"cost":0.0008,"snapshot":{"tree":"07963ce9399b93135651e6aa17998524df772955","content":"07963ce9399b93135651e6aa17998524df772955","head":"808a6fcde105063c573de521fba9199561426c20"},"agent":"claude"}
    {"at":"2026-12-29T10:40:49.150Z","type":"iteration","iteration":2,"words":"Two.","elapsed_ms":179,"tokens":240,"cost":0.0016,"snapshot":{"tree":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","head":"808a6fcde105063c573de521fba9199561426c20"},"agent":"claude"}
  my project/.git/ralph/loops/w53ja2sg/loop.json: |
    {"checksum":3368713294,"value":{"version":2,"folder":"../../../..","loop":{"id":"w53ja2sg","status":"running","reason":null,"prompt":"Build it","started_at":"2026-12-29T10:40:48.865Z","iteration":3,"settings":{"max_iterations":30,"completion_promise":"COMPLETE","name":"old","max_time":null,"max_tokens":null,"max_cost":null,"stall":5,"verify":[{"run":"node check.js","retries":1}],"verify_timeout":"10m","hidden_check":[],"guard":"warn","protect":["keep.txt"],"review":false,"reviewer":null,"accept":[],"plan":null,"until_moved":null,"write_plan":null,"task":[],"attempts":5,"commit":false,"parallel":1,"minimize":null,"maximize":null,"target":null,"items_per_iteration":0,"reflect_every":0,"reflect_instructions":null,"approve_each":false,"deliver":"edit-only","autofix":"none","merge":"never","max_wait":"1h","host":"claude","fallback":[],"allow":[],"host_args":[],"context":"fresh","iteration_timeout":"1h","setup":null,"preset":null,"background_wait":"1m","ci_grace":"1m","trusted_bots":[],"checkpoints":true,"notify":true},"phase":"working","detail":"","stopped_by":null,"archived":false,"owner":{"kind":"runner","session":"runner-e1127c95-a12e-4722-b397-41f3209bf8f4","process":{"pid":99999999,"born":"133918"},"agent_edits_state":false,"cursor":null,"handed_at":1798540849208,"yielded":false,"wake_at":0,"job":{"pid":99999999,"born":"133965"}},"usage":{"elapsed_ms":237,"clock":1339704,"tokens":240,"cost":0.0016},"work":{"base":{"tree":"87e2460f10bb61daa200242ef09fe12f2ff00355","content":"87e2460f10bb61daa200242ef09fe12f2ff00355","head":"808a6fcde105063c573de521fba9199561426c20","clean":true},"last":{"iteration":2,"words":"Two.","elapsed_ms":179,"tokens":240,"cost":0.0016,"snapshot":{"tree":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","head":"808a6fcde105063c573de521fba9199561426c20"},"agent":"claude"},"good":null,"move":null,"unchanged":0,"signal":{"kind":"none"},"evidence":[]},"tasks":{"current":null,"records":{},"skipped":[],"blocked_in_a_row":0},"memory":{"facts":[],"guidance":[],"tries":[]},"messages":{"feedback":[],"guidance":[],"guidance_given":[],"handoff":"","notices":[]},"approval":null,"edits":{"values":{},"shown":false},"unavailable":{},"gates":{}},"texts":["---\nversion: 2\nactive: true\nsession_id: \"runner-e1127c95-a12e-4722-b397-41f3209bf8f4\"\niteration: 3\nmax_iterations: 30\ncompletion_promise: \"COMPLETE\"\nstarted_at: 2026-12-29T10:40:48.865Z\nid: \"w53ja2sg\"\nstatus: \"running\"\nreason: null\nname: \"old\"\nverify: [{\"run\":\"node check.js\",\"retries\":1}]\nprotect: [\"keep.txt\"]\nhost: \"claude\"\nprompted_at: 2026-12-29T10:40:49.208Z\n---\n\nBuild it\n","---\nversion: 2\nactive: true\nsession_id: \"runner-e1127c95-a12e-4722-b397-41f3209bf8f4\"\niteration: 2\nmax_iterations: 30\ncompletion_promise: \"COMPLETE\"\nstarted_at: 2026-12-29T10:40:48.865Z\nid: \"w53ja2sg\"\nstatus: \"running\"\nreason: null\nname: \"old\"\nverify: [{\"run\":\"node check.js\",\"retries\":1}]\nprotect: [\"keep.txt\"]\nhost: \"claude\"\nprompted_at: 2026-12-29T10:40:49.129Z\n---\n\nBuild it\n"]}}
  my project/.git/ralph/loops/w53ja2sg/protect.json: |
    {"checksum":802710144,"value":{"keep.txt":"9b2bbce6c72dd9bbd9c7a9976d5d76d1fcc2bb9832dec246375bb92006beccc3"}}
  my project/.git/refs/heads/main: |
    808a6fcde105063c573de521fba9199561426c20
  my project/.git/refs/ralph/w53ja2sg/0: |
    87e2460f10bb61daa200242ef09fe12f2ff00355
  my project/.git/refs/ralph/w53ja2sg/1: |
    07963ce9399b93135651e6aa17998524df772955
  my project/.git/refs/ralph/w53ja2sg/2: |
    eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c
  my project/.git/refs/tags: null
  my project/check.js: |
    process.exitCode = require('fs').existsSync('broken') ? 1 : 0;
  my project/keep.txt: protected
  my project/work.txt: "2"
