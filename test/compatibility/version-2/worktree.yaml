# Written by record.mjs from what commit f62e252 did. Do not edit.
status:
  id: kzyh016j
  name: old
  status: paused
  reason: blocked
  iteration: 2
  max_iterations: 30
  session_id: runner-aa79e4ff-22f3-442b-b36b-0a7120985006
  started_at: 2026-12-29T10:40:54.943Z
  detail: "The agent is blocked: no key"
  archived: false
  folder: __HOME__/my project-ralph-kzyh016j
  prompt: Build it
  completion_promise: COMPLETE
  host: claude
  elapsed_ms: 189
  tokens: 240
  cost: 0.0016
  plan: null
  tasks: []
  score: null
  gates:
    - gate: claim
      result: pause
      detail: "The agent is blocked: no key"
      content: eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c
  proof: null
  examined: []
  findings: []
  finding_details: []
  approval: null
  pull_request: null
log:
  - iteration: 1
    ended_at: 2026-12-29T10:40:55.182Z
    agent: claude
    ms: 104
    tokens: 120
    cost: 0.0008
    files:
      - path: work.txt
        added: 1
        removed: 1
    gates: []
    words: One.
  - iteration: 2
    ended_at: 2026-12-29T10:40:55.263Z
    agent: claude
    ms: 81
    tokens: 120
    cost: 0.0008
    files:
      - path: work.txt
        added: 1
        removed: 1
    gates:
      - gate: claim
        result: pause
        detail: "The agent is blocked: no key"
        content: eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c
    words: <blocked>no key</blocked>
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
  .fake-host/1798540855141-5553.json: '{"messages":[{"role":"user","content":"Build it\n\n[Ralph, iteration 1 of 30] When the task is truly done, and only then, end your reply with <promise>COMPLETE</promise> on a line of its own.\nIf you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.\nNobody may be watching, so decide what you reasonably can yourself.\nPut each lasting fact that later iterations would have to find out again in <learned>fact</learned>, on a line of its own in your final reply.\nLeave these files as they are: keep.txt\nThese checks must pass:\n- node check.js\nThe next iteration starts with no memory, so close with a short hand-off: what you did, what is next.\nYou may read files, edit files here, and run commands that only read. These are allowed too, as written:\n- node check.js"},{"role":"assistant","content":[{"type":"text","text":"One."}]}],"usage":{"inputTokens":100,"outputTokens":20}}'
  .fake-host/1798540855227-5568.json: '{"messages":[{"role":"user","content":"Build it\n\n[Ralph, iteration 2 of 30] When the task is truly done, and only then, end your reply with <promise>COMPLETE</promise> on a line of its own.\nIf you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.\nNobody may be watching, so decide what you reasonably can yourself.\nPut each lasting fact that later iterations would have to find out again in <learned>fact</learned>, on a line of its own in your final reply.\nLeave these files as they are: keep.txt\nThese checks must pass:\n- node check.js\nThe next iteration starts with no memory, so close with a short hand-off: what you did, what is next.\nHand-off from iteration 1:\n```text\nOne.\n```\nYou may read files, edit files here, and run commands that only read. These are allowed too, as written:\n- node check.js"},{"role":"assistant","content":[{"type":"text","text":"<blocked>no key</blocked>"}]}],"usage":{"inputTokens":100,"outputTokens":20}}'
  my project-ralph-kzyh016j/.claude/ralph-loop-kzyh016j.local.md: |
    ---
    version: 2
    active: false
    session_id: "runner-aa79e4ff-22f3-442b-b36b-0a7120985006"
    iteration: 2
    max_iterations: 30
    completion_promise: "COMPLETE"
    started_at: 2026-12-29T10:40:54.943Z
    id: "kzyh016j"
    status: "paused"
    reason: "blocked"
    name: "old"
    verify: [{"run":"node check.js","retries":1}]
    protect: ["keep.txt"]
    host: "claude"
    prompted_at: 2026-12-29T10:40:55.242Z
    ---

    Build it
  my project-ralph-kzyh016j/.claude/ralph.yaml: |
    verify:
      - run: node check.js
        retries: 1
    protect: [keep.txt]
    max_iterations: 30
  my project-ralph-kzyh016j/.claude/ralph/kzyh016j/journal.jsonl: |
    {"at":"2026-12-29T10:40:55.082Z","type":"start","loop":{"version":2,"active":true,"session_id":"runner-aa79e4ff-22f3-442b-b36b-0a7120985006","iteration":0,"max_iterations":30,"completion_promise":"COMPLETE","started_at":"2026-12-29T10:40:54.943Z","id":"kzyh016j","status":"running","reason":null,"name":"old","verify":[{"run":"node check.js","retries":1}],"protect":["keep.txt"],"host":"claude","prompt":"Build it","base":{"tree":"87e2460f10bb61daa200242ef09fe12f2ff00355","content":"87e2460f10bb61daa200242ef09fe12f2ff00355","head":"ca1b23f76db772336e0c0f8887009e99c5d44438","clean":true}}}
    {"at":"2026-12-29T10:40:55.182Z","type":"iteration","iteration":1,"words":"One.","elapsed_ms":104,"tokens":120,"cost":0.0008,"snapshot":{"tree":"07963ce9399b93135651e6aa17998524df772955","content":"07963ce9399b93135651e6aa17998524df772955","head":"ca1b23f76db772336e0c0f8887009e99c5d44438"},"agent":"claude"}
    {"at":"2026-12-29T10:40:55.263Z","type":"iteration","iteration":2,"words":"<blocked>no key</blocked>","elapsed_ms":185,"tokens":240,"cost":0.0016,"snapshot":{"tree":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","head":"ca1b23f76db772336e0c0f8887009e99c5d44438"},"agent":"claude"}
    {"at":"2026-12-29T10:40:55.266Z","type":"gates","iteration":2,"evidence":[{"gate":"claim","result":"pause","detail":"The agent is blocked: no key","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c"}]}
    {"at":"2026-12-29T10:40:55.266Z","type":"status","iteration":2,"status":"paused","reason":"blocked","detail":"The agent is blocked: no key"}
  my project-ralph-kzyh016j/.git: |
    gitdir: __HOME__/my project/.git/worktrees/my-project-ralph-kzyh016j
  my project-ralph-kzyh016j/check.js: |
    process.exitCode = require('fs').existsSync('broken') ? 1 : 0;
  my project-ralph-kzyh016j/keep.txt: protected
  my project-ralph-kzyh016j/work.txt: "2"
  my project/.claude/ralph.yaml: |
    verify:
      - run: node check.js
        retries: 1
    protect: [keep.txt]
    max_iterations: 30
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
    base64: RElSQwAAAAIAAAAEazOONi66P1BrM442Lro/UAAA/gAAIOGPAACBpAAAAAAAAAAAAAAAVWag92grXyN8qDq6Qv0pJ6Lw17R1ABIuY2xhdWRlL3JhbHBoLnlhbWwAAAAAAAAAAGszjjYuuj9QazOONi66P1AAAP4AACDhjQAAgaQAAAAAAAAAAAAAAD9O2FsOy/adUonufVP5N5maX7S59AAIY2hlY2suanMAAGszjjYuuahKazOONi65qEoAAP4AACDhjAAAgaQAAAAAAAAAAAAAAAk08Ft3LbTKfhAiyesIshMHEPf5igAIa2VlcC50eHQAAGszjjYuuPJYazOONi648lgAAP4AACDhiwAAgaQAAAAAAAAAAAAAAAHCJwg0ZPua+JVckNKSR3TuUKu1RwAId29yay50eHQAAFRSRUUAAAA5ADQgMQqH4kYPELth2qIAJC7wn+EvL/ADVS5jbGF1ZGUAMSAwCgzzsw5IBJ1FBkhSFRfsxhATj7Ybwgf0JG6gmYEMgO213R0eNF4YWg0=
  my project/.git/info/exclude: |
    **/.claude/ralph-loop-*.local.md
    **/.claude/ralph/
  my project/.git/logs/HEAD: |
    0000000000000000000000000000000000000000 ca1b23f76db772336e0c0f8887009e99c5d44438 Test <test@example.invalid> 1798540854 +0000	commit (initial): Start
  my project/.git/logs/refs/heads/main: |
    0000000000000000000000000000000000000000 ca1b23f76db772336e0c0f8887009e99c5d44438 Test <test@example.invalid> 1798540854 +0000	commit (initial): Start
  my project/.git/logs/refs/heads/ralph/kzyh016j: |
    0000000000000000000000000000000000000000 ca1b23f76db772336e0c0f8887009e99c5d44438 Test <test@example.invalid> 1798540855 +0000	branch: Created from HEAD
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
  my project/.git/objects/87/e2460f10bb61daa200242ef09fe12f2ff00355:
    base64: eAErKUpNVTA0MWIwMQACBb3knMTSlFQGns+b+TxY5rqyeQSJir85JiDcv03a0MDAzMREITkjNTlbL6uYwe9GNN/pb3ODOt/VBv80nzkrfsvOL1A12ampBXolFSUMJh+iy3W3nKoTUDr5mmOTMLvA959dUDXl+UXZYDWH1DlMUn7P+jE1ZsKlSe4l7wJWb3UHALTBOig=
  my project/.git/objects/c2/27083464fb9af8955c90d2924774ee50abb547:
    base64: eAFLyslPUjBkMAAAC9MCIQ==
  my project/.git/objects/ca/1b23f76db772336e0c0f8887009e99c5d44438:
    base64: eAGVjUEKwjAQRV3nFLMXZDImaQsi3kEvMG1nMNDYEkfx+AZv4If3do8/raVkA59wZ1UE+k4oJFSP45j8zEyIFEgUBxVPSqqIxxgdv+y+VrjJ0+BkzRf5cNkWOeTHm5c8n8F3Qx8DNmCPbW76nZn8mbmrcTX3BXKnM48=
  my project/.git/objects/d8/263ee9860594d2806b0dfd1bfd17528b0ba2a4:
    base64: eAFLyslPUjBkMAIAC9UCIw==
  my project/.git/objects/eb/3fbaeacba6f65c441c427eb7e42c6ae0f2281c:
    base64: eAErKUpNVTA0MWIwMQACBb3knMTSlFQGns+b+TxY5rqyeQSJir85JiDcv03a0MDAzMREITkjNTlbL6uYwe9GNN/pb3ODOt/VBv80nzkrfsvOL1A12ampBXolFSUMJh+iy3W3nKoTUDr5mmOTMLvA959dUDXl+UXZYDU31OxetrFOudSQzftX+q94UDf3oiUArwQ49Q==
  my project/.git/objects/info: null
  my project/.git/objects/pack: null
  my project/.git/ralph/folders: |
    ../../my project-ralph-kzyh016j
  my project/.git/ralph/loops/kzyh016j/git/HEAD: |
    ref: refs/heads/none
  my project/.git/ralph/loops/kzyh016j/git/config: |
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
  my project/.git/ralph/loops/kzyh016j/git/index:
    base64: RElSQwAAAAIAAAAEazOONwF8tCNrM443AXy0IwAA/gAAIOVcAACBpAAAAAAAAAAAAAAAVWag92grXyN8qDq6Qv0pJ6Lw17R1ABIuY2xhdWRlL3JhbHBoLnlhbWwAAAAAAAAAAGszjjcBfLQjazOONwF8tCMAAP4AACDlXQAAgaQAAAAAAAAAAAAAAD9O2FsOy/adUonufVP5N5maX7S59AAIY2hlY2suanMAAGszjjcBfLQjazOONwF8tCMAAP4AACDlXgAAgaQAAAAAAAAAAAAAAAk08Ft3LbTKfhAiyesIshMHEPf5igAIa2VlcC50eHQAAGszjjcN1REjazOONw3VESMAAP4AACDlXwAAgaQAAAAAAAAAAAAAAAHYJj7phgWU0oBrDf0b/RdSiwuipAAId29yay50eHQAAFRSRUUAAAA5ADQgMQrrP7rqy6b2XEQcQn635Cxq4PIoHC5jbGF1ZGUAMSAwCgzzsw5IBJ1FBkhSFRfsxhATj7YbsEXni7DHjQ5A0pQ3t7LAyHEjWxw=
  my project/.git/ralph/loops/kzyh016j/git/index.json: "{\"leftOut\":[],\"ignored\":[],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\".claude/ralph.yaml\",\"check.js\",\"keep.txt\",\"work.txt\"]}"
  my project/.git/ralph/loops/kzyh016j/git/info/attributes: |
    * -text -filter -ident -working-tree-encoding
  my project/.git/ralph/loops/kzyh016j/git/info/exclude: |
    **/.claude/ralph-loop-*.local.md
    **/.claude/ralph/
    **/.claude/worktrees/
  my project/.git/ralph/loops/kzyh016j/git/manifests/07963ce9399b93135651e6aa17998524df772955: "{\"leftOut\":[],\"ignored\":[],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\".claude/ralph.yaml\",\"check.js\",\"keep.txt\",\"work.txt\"]}"
  my project/.git/ralph/loops/kzyh016j/git/manifests/87e2460f10bb61daa200242ef09fe12f2ff00355: "{\"leftOut\":[],\"ignored\":[],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\".claude/ralph.yaml\",\"check.js\",\"keep.txt\",\"work.txt\"],\"exact\":true}"
  my project/.git/ralph/loops/kzyh016j/git/manifests/eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c: "{\"leftOut\":[],\"ignored\":[],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\".claude/ralph.yaml\",\"check.js\",\"keep.txt\",\"work.txt\"]}"
  my project/.git/ralph/loops/kzyh016j/git/notices.json: '{"told":[],"allowance":104857598,"large":104857600}'
  my project/.git/ralph/loops/kzyh016j/git/refs/heads/.keep: ""
  my project/.git/ralph/loops/kzyh016j/journal.jsonl: |
    {"at":"2026-12-29T10:40:55.082Z","type":"start","loop":{"version":2,"active":true,"session_id":"runner-aa79e4ff-22f3-442b-b36b-0a7120985006","iteration":0,"max_iterations":30,"completion_promise":"COMPLETE","started_at":"2026-12-29T10:40:54.943Z","id":"kzyh016j","status":"running","reason":null,"name":"old","verify":[{"run":"node check.js","retries":1}],"protect":["keep.txt"],"host":"claude","prompt":"Build it","base":{"tree":"87e2460f10bb61daa200242ef09fe12f2ff00355","content":"87e2460f10bb61daa200242ef09fe12f2ff00355","head":"ca1b23f76db772336e0c0f8887009e99c5d44438","clean":true}}}
    {"at":"2026-12-29T10:40:55.182Z","type":"iteration","iteration":1,"words":"One.","elapsed_ms":104,"tokens":120,"cost":0.0008,"snapshot":{"tree":"07963ce9399b93135651e6aa17998524df772955","content":"07963ce9399b93135651e6aa17998524df772955","head":"ca1b23f76db772336e0c0f8887009e99c5d44438"},"agent":"claude"}
    {"at":"2026-12-29T10:40:55.263Z","type":"iteration","iteration":2,"words":"<blocked>no key</blocked>","elapsed_ms":185,"tokens":240,"cost":0.0016,"snapshot":{"tree":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","head":"ca1b23f76db772336e0c0f8887009e99c5d44438"},"agent":"claude"}
    {"at":"2026-12-29T10:40:55.266Z","type":"gates","iteration":2,"evidence":[{"gate":"claim","result":"pause","detail":"The agent is blocked: no key","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c"}]}
    {"at":"2026-12-29T10:40:55.266Z","type":"status","iteration":2,"status":"paused","reason":"blocked","detail":"The agent is blocked: no key"}
  my project/.git/ralph/loops/kzyh016j/loop.json: |
    {"checksum":2538091335,"value":{"version":2,"folder":"../../../../../my project-ralph-kzyh016j","loop":{"id":"kzyh016j","status":"paused","reason":"blocked","prompt":"Build it","started_at":"2026-12-29T10:40:54.943Z","iteration":2,"settings":{"max_iterations":30,"completion_promise":"COMPLETE","name":"old","max_time":null,"max_tokens":null,"max_cost":null,"stall":5,"verify":[{"run":"node check.js","retries":1}],"verify_timeout":"10m","hidden_check":[],"guard":"warn","protect":["keep.txt"],"review":false,"reviewer":null,"accept":[],"plan":null,"until_moved":null,"write_plan":null,"task":[],"attempts":5,"commit":false,"parallel":1,"minimize":null,"maximize":null,"target":null,"items_per_iteration":0,"reflect_every":0,"reflect_instructions":null,"approve_each":false,"deliver":"edit-only","autofix":"none","merge":"never","max_wait":"1h","host":"claude","fallback":[],"allow":[],"host_args":[],"context":"fresh","iteration_timeout":"1h","setup":null,"preset":null,"background_wait":"1m","ci_grace":"1m","trusted_bots":[],"checkpoints":true,"notify":true},"phase":"between","detail":"The agent is blocked: no key","stopped_by":null,"archived":false,"owner":{"kind":"runner","session":"runner-aa79e4ff-22f3-442b-b36b-0a7120985006","process":{"pid":99999999,"born":"134529"},"agent_edits_state":false,"cursor":null,"handed_at":1798540855242,"yielded":false,"wake_at":0},"usage":{"elapsed_ms":189,"clock":1345762,"tokens":240,"cost":0.0016},"work":{"base":{"tree":"87e2460f10bb61daa200242ef09fe12f2ff00355","content":"87e2460f10bb61daa200242ef09fe12f2ff00355","head":"ca1b23f76db772336e0c0f8887009e99c5d44438","clean":true},"last":{"iteration":2,"words":"<blocked>no key</blocked>","elapsed_ms":185,"tokens":240,"cost":0.0016,"snapshot":{"tree":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","head":"ca1b23f76db772336e0c0f8887009e99c5d44438"},"agent":"claude"},"good":null,"move":null,"unchanged":0,"signal":{"kind":"blocked","text":"no key"},"evidence":[{"gate":"claim","result":"pause","detail":"The agent is blocked: no key","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c"}]},"tasks":{"current":null,"records":{},"skipped":[],"blocked_in_a_row":0},"memory":{"facts":[],"guidance":[],"tries":[]},"messages":{"feedback":["You reported being blocked, and the person has resumed the loop. See whether the obstacle is gone."],"guidance":[],"guidance_given":[],"handoff":"","notices":[]},"approval":null,"edits":{"values":{},"shown":false},"unavailable":{},"gates":{}},"texts":["---\nversion: 2\nactive: false\nsession_id: \"runner-aa79e4ff-22f3-442b-b36b-0a7120985006\"\niteration: 2\nmax_iterations: 30\ncompletion_promise: \"COMPLETE\"\nstarted_at: 2026-12-29T10:40:54.943Z\nid: \"kzyh016j\"\nstatus: \"paused\"\nreason: \"blocked\"\nname: \"old\"\nverify: [{\"run\":\"node check.js\",\"retries\":1}]\nprotect: [\"keep.txt\"]\nhost: \"claude\"\nprompted_at: 2026-12-29T10:40:55.242Z\n---\n\nBuild it\n","---\nversion: 2\nactive: true\nsession_id: \"runner-aa79e4ff-22f3-442b-b36b-0a7120985006\"\niteration: 2\nmax_iterations: 30\ncompletion_promise: \"COMPLETE\"\nstarted_at: 2026-12-29T10:40:54.943Z\nid: \"kzyh016j\"\nstatus: \"running\"\nreason: null\nname: \"old\"\nverify: [{\"run\":\"node check.js\",\"retries\":1}]\nprotect: [\"keep.txt\"]\nhost: \"claude\"\nprompted_at: 2026-12-29T10:40:55.242Z\n---\n\nBuild it\n"]}}
  my project/.git/ralph/loops/kzyh016j/protect.json: |
    {"checksum":802710144,"value":{"keep.txt":"9b2bbce6c72dd9bbd9c7a9976d5d76d1fcc2bb9832dec246375bb92006beccc3"}}
  my project/.git/refs/heads/main: |
    ca1b23f76db772336e0c0f8887009e99c5d44438
  my project/.git/refs/heads/ralph/kzyh016j: |
    ca1b23f76db772336e0c0f8887009e99c5d44438
  my project/.git/refs/ralph/kzyh016j/0: |
    87e2460f10bb61daa200242ef09fe12f2ff00355
  my project/.git/refs/ralph/kzyh016j/1: |
    07963ce9399b93135651e6aa17998524df772955
  my project/.git/refs/ralph/kzyh016j/2: |
    eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c
  my project/.git/refs/tags: null
  my project/.git/worktrees/my-project-ralph-kzyh016j/HEAD: |
    ref: refs/heads/ralph/kzyh016j
  my project/.git/worktrees/my-project-ralph-kzyh016j/ORIG_HEAD: |
    ca1b23f76db772336e0c0f8887009e99c5d44438
  my project/.git/worktrees/my-project-ralph-kzyh016j/commondir: |
    ../..
  my project/.git/worktrees/my-project-ralph-kzyh016j/gitdir: |
    __HOME__/my project-ralph-kzyh016j/.git
  my project/.git/worktrees/my-project-ralph-kzyh016j/index:
    base64: RElSQwAAAAIAAAAEazOONwF8tCNrM443AXy0IwAA/gAAIOVcAACBpAAAAAAAAAAAAAAAVWag92grXyN8qDq6Qv0pJ6Lw17R1ABIuY2xhdWRlL3JhbHBoLnlhbWwAAAAAAAAAAGszjjcBfLQjazOONwF8tCMAAP4AACDlXQAAgaQAAAAAAAAAAAAAAD9O2FsOy/adUonufVP5N5maX7S59AAIY2hlY2suanMAAGszjjcBfLQjazOONwF8tCMAAP4AACDlXgAAgaQAAAAAAAAAAAAAAAk08Ft3LbTKfhAiyesIshMHEPf5igAIa2VlcC50eHQAAGszjjcBfLQjazOONwF8tCMAAP4AACDlXwAAgaQAAAAAAAAAAAAAAAHCJwg0ZPua+JVckNKSR3TuUKu1RwAId29yay50eHQAAFRSRUUAAAA5ADQgMQqH4kYPELth2qIAJC7wn+EvL/ADVS5jbGF1ZGUAMSAwCgzzsw5IBJ1FBkhSFRfsxhATj7Ybh5RLqRIKo4H/IXVepmySn/ZgQEY=
  my project/.git/worktrees/my-project-ralph-kzyh016j/logs/HEAD: |
    0000000000000000000000000000000000000000 ca1b23f76db772336e0c0f8887009e99c5d44438 Test <test@example.invalid> 1798540855 +0000
    ca1b23f76db772336e0c0f8887009e99c5d44438 ca1b23f76db772336e0c0f8887009e99c5d44438 Test <test@example.invalid> 1798540855 +0000	reset: moving to HEAD
  my project/check.js: |
    process.exitCode = require('fs').existsSync('broken') ? 1 : 0;
  my project/keep.txt: protected
  my project/work.txt: "0"
