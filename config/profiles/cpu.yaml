# The default profile: it runs on any machine. Your own file overrides only the keys that it names.
format_version: 1

vehicle: lincoln_mkz          # a file, or a name in config/vehicles; or single keys, as in vehicle.max_speed_mps
rig: bench2drive              # a file, or a name in config/rigs

routing:
  agent: auto                 # or force fast, smart or deep; drive also takes expert and follower
  schedule: realtime          # or blocking: the selected agent alone runs, and the world waits
  fallback: true              # whether a frame whose level is uncertain goes to the deep agent
  dwell_s: 2.0                # in real time it steps down only after the higher agent was not wanted for this long
  budget: 8                   # VLM calls a minute, spent on the hardest frames. null: no cap
  burst: 4                    # how many calls the budget can save up
  latency_s: 0.5              # in lockstep, a slow answer is released this long after its picture; or "measured"
  request_interval_s: 2.5     # least time between two requests, unless the second is about a new thing
  blocking_rate_hz: 2.0       # how often the blocking schedule plans
  watchdog_s: 120.0           # wall time after which a slow answer counts as lost

perception:
  weights: shipped            # or a file from `tridrive train perception`. null: none, for a planner with its own eyes
  take_turns: true            # from 3 Hz on, what is not straight ahead is read on every second frame. false suits a GPU
  runtime: auto               # on a CPU, ONNX Runtime where that is installed; or torch, or onnx
  device: cpu
  threads: 2

coordinator:
  kind: auto                  # factors: Eq. 1 from the scene; or scpvit. auto: scpvit if you name weights or turn perception off
  weights: shipped            # ScpViT's; or a file from `tridrive train coordinator` or `tridrive calibrate`
  entropy_threshold: null     # nats; above it the deep agent is selected. null: 0.65, or the one stored with ScpViT
  confidence_threshold: null  # and below this probability of the level
  score_thresholds: [0.28, 0.5]  # for factors: Eq. 1's score is low below the first, and high above the second
  runtime: auto
  device: cpu
  threads: 1

labels:
  factor_weights: [1, 1, 1, 1, 5]  # Eq. 1's: weather, illumination, boxes, participant types, distribution shift
  cache: null                 # the folder for estimates and evaluate's answers. null: the user's cache

fast:
  planner: built_in           # or module:Class, a ROS /topic, or an installed one such as constant_velocity; see docs/planners.md
  options: {}                 # for such a planner to read
  weights: shipped            # the scene planner; or a VAD: a checkpoint, a file from `tridrive train fast`, or hub:owner/model/file
  cruise_mps: null            # the scene planner's, 0 to 30. null: 8, and in replay what the car has recently driven
  boldness: 0.5               # a nano file's quantile of the accelerations that it finds plausible; lower is more careful
  as_published_agent: false   # feed Bench2DriveZoo's VAD as its agent does, and not as its training did; see docs/carla.md
  precision: auto             # a VAD's: float16 on CUDA, bfloat16 on a CPU that has it, or else float32; or one of those
  runtime: auto               # on a CPU, ONNX Runtime where that is installed; or torch, or onnx
  min_object_score: 0.5       # weaker detections are not passed to the supervisor
  device: cpu
  threads: 1

smart:                        # `preset` fills several of these at once; see docs/vlms.md
  planner: built_in
  options: {}
  model: HuggingFaceTB/SmolVLM-256M-Instruct  # a folder, owner/model, owner/model/subfolder, or the server's name for it
  format: compact             # our adapters' words; or prompted; or the QA file or format file of a checkpoint
  adapter: shipped            # compact: ours, or a file from `tridrive train`. Otherwise: none, or a peft LoRA
  precision: auto             # compact on a CPU: int8. Else float32, or bfloat16 on CUDA. Also float16, and int4 on CUDA
  horizon_s: 3                # how far its waypoints reach; a compact adapter must have learnt the same
  decision_first: true        # false: waypoints with no meta-action before them
  device: cpu
  threads: 2
  # The rest are for the formats other than compact.
  max_pixels: 262144          # larger pictures are shrunk
  constrained: true           # decode under the format's grammar, where the back end can
  timeout_s: 100.0            # for each request
  server: null                # an OpenAI-compatible one, such as http://localhost:8000/v1; its key is $TRIDRIVE_API_KEY
  server_kind: openai         # or ollama; or vllm, sglang or llama.cpp, which take a grammar

deep:                         # as smart, but its format is compact or prompted
  planner: built_in
  options: {}
  model: HuggingFaceTB/SmolVLM-256M-Instruct
  format: compact
  adapter: shipped
  precision: auto
  horizon_s: 3
  device: cpu
  threads: 2
  max_pixels: 262144
  constrained: true
  timeout_s: 100.0
  server: null
  server_kind: openai
  boxes: auto                 # how a prompted model writes one: by its family; or pixels, thousandths, thousandths_rows_first
  tool_calls: 3               # at most, for one answer

memory:
  store: shipped              # or a file from `tridrive memory`. null: no experiences
  encoder: facebook/dinov2-small  # or open_clip:laion/CLIP-ViT-B-32-laion2B-s34B-b79K
  top_k: 3
  relevance: 0.5              # training teaches the deep agent to use experiences from this similarity on
  close_match: 0.7            # an experience that you added is followed from this similarity of the thing on
  runtime: auto
  device: cpu
  threads: 2

tools:
  detector: facebook/detr-resnet-50  # or the .pt file of an Ultralytics YOLO, also as hub:owner/model/file
  open_detector: google/owlvit-base-patch32  # either may be null: no such tool
  range_m: 40.0               # findings further away are left out, unless the model asks for another range
  timeout_s: 30.0             # after that the model is told that the tool hangs
  runtime: auto
  device: cpu
  threads: 2

supervisor:
  enabled: true               # false: a fresh slow plan, else the fast one, is driven unchecked, to compare with a published planner
  obey_slow_agents: null      # false: in real time their answers are only recorded. null: true if their weights know the pictures
  fresh_s: 1.0                # an older plan or scene is stale...
  fresh_frames: 2.0           # ...unless it is at most this many input periods old
  collision_horizon_s: 2.0    # how far ahead a plan is checked against detected objects
  box_tolerance_m: 0.2        # a plan may graze a detected box by this much, since boxes are that rough
  corridor_m: 0.7             # how far a slow agent's own trajectory may stray from the fast agent's
  keep_pace: true             # while the deep agent thinks, drive no further than its picture showed
  stop_braking_mps2: 4.0      # deceleration of the minimum-risk stop

safety:                       # see docs/faults.md
  input_timeout_s: 0.3        # a camera or odometry that is this far behind has failed; slow inputs get 2.5 periods
  recovery_s: 0.5             # it counts as well again after this long without a fault
  supervisor_timeout_s: 0.4   # live, the controller stops the car when no trajectory has come for this long
  control_rate_hz: 20.0       # live; in lockstep control answers each frame

faults: []                    # to inject, as --fault takes them

sim:
  rate_hz: 10                 # also how often the stack plans in CARLA, which ticks at 20 Hz
  picture_size: [400, 225]    # the rig's cameras are rendered at this size
  traffic: 8                  # background vehicles around the ego; parked cars and bystanders scale with it
  time_limit_s: 200.0         # Bench2Drive's 4000 ticks. null, as in Bench2Drive-VL: only the time-outs end a route
  towns: null                 # a folder of .xodr files. null: $CARLA_ROOT, or else download them once
  hide_actors: false          # leave actors and traffic lights out of the pictures, to test that an agent drives by sight

carla:                        # see docs/carla.md
  host: 127.0.0.1             # these four are for `drive --sim carla`
  port: 2000
  traffic_manager_port: 8100  # CARLA's usual 8000 is vLLM's too
  timeout_s: 300.0            # for each call; a large town takes minutes to load
  controller: ours            # or pid: Bench2DriveZoo's, with which VAD was measured
  # For ours, a first guess at the Lincoln's response, after Bench2Drive-VL's expert. Feedback trims the last three.
  full_steer_curvature: 0.275  # 1/m
  cruising_throttle: 0.42
  throttle_mps2: 10.0         # for each unit of throttle above that
  full_brake_mps2: 8.0

training:                     # of the smart and the deep agent; see docs/teaching.md
  method: lora                # or full: everything but the vision tower
  lora_rank: 8
  precision: auto             # bfloat16 on CUDA or on a CPU that has it, and otherwise float32
  deep_levels: [high]         # the deep agent learns from frames of these levels
  sft:
    learning_rate: 1.0e-3
    batch: 8                  # frames a step, over all processes
    epochs: 2                 # --steps overrides it
  grpo:
    learning_rate: 5.0e-5
    batch: 1
    epochs: 0.25
    group: 8                  # answers sampled for each frame
    beta: 0.02                # the weight of the KL divergence from the weights that it starts from
    clip: 0.2                 # the objective's; with one update for each group, as here, it never binds
    format_weight: 0.5        # Eq. 4's lambda
    reward: decision          # or trajectory, outcome, or an installed one
