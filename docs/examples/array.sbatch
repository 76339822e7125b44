#!/bin/bash
# Trains ngram-svm on one task with one seed: sbatch --array=0-N array.sbatch CORPUS
# Each seed takes as many indices as tasks.txt has lines.
#SBATCH --cpus-per-task=1
#SBATCH --mem=1G
mapfile -t tasks <tasks.txt
task=${tasks[SLURM_ARRAY_TASK_ID % ${#tasks[@]}]}
seed=$((SLURM_ARRAY_TASK_ID / ${#tasks[@]} + 1))
ductus run "$1" --recipe ngram-svm --task "$task" --seed "$seed" \
    --threads "$SLURM_CPUS_PER_TASK" --predictions "out/ngram-svm/seed$seed"
