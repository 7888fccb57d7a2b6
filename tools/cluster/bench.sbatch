#!/usr/bin/env bash
# Runs one experiment, or one count, as a Slurm job array, a shard for each task. Submitting it
# again resumes it.
#
#   sbatch --array=1-100 bench.sbatch 100 FOLDER PUZZLE... --engines E,E [OPTION...]
#   puzzlesat report FOLDER/shard-*.jsonl -o report
#
#   sbatch --array=1-100 bench.sbatch count 100 FOLDER PUZZLE [OPTION...]
#   cat FOLDER/shard-*.jsonl >all.jsonl && puzzlesat count PUZZLE -o all.jsonl
#
# The number of shards is given by itself, so that --array=7,9 can redo just those two.
# It asks for a little more memory than the default of --memory; if you raise one, raise the other.
#SBATCH --job-name=puzzlesat
#SBATCH --ntasks=1
#SBATCH --cpus-per-task=1
#SBATCH --mem=4608M
#SBATCH --requeue
set -euo pipefail
work=bench
if [[ ${1:-} == count ]]; then
  work=$1
  shift
fi
if (($# < 3)) || [[ -z ${SLURM_ARRAY_TASK_ID:-} ]]; then
  echo 'usage: sbatch --array=1-SHARDS bench.sbatch [count] SHARDS FOLDER PUZZLE...' >&2
  exit 2
fi
shards=$1 folder=$2
shift 2
mkdir -p -- "$folder"
exec puzzlesat "$work" --shard "$SLURM_ARRAY_TASK_ID/$shards" \
  -o "$folder/shard-$SLURM_ARRAY_TASK_ID.jsonl" "$@"
