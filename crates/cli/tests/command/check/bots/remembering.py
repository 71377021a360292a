# mypy: ignore-errors
"""A Kaggle agent that sets itself up on its first move, prints, and imports a file beside it."""

import one_step


class Agent:
    def __call__(self, observation, configuration):
        if observation.step < 2:
            self.moves = []
        self.moves.append(one_step.my_agent(observation, configuration))
        print("so far:", self.moves, "of", configuration["actTimeout"])
        return self.moves[-1]


player = Agent()
