from perceptron.ui.shell import enter

space = enter()
