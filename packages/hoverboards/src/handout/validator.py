#!/usr/bin/env python3
"""Compares an output with the answer as `games check` does: exactly, but for line ends and a final newline.

Kattis' default validator either ignores the spaces that make up a drawing, or insists on the final newline.

Usage: validator.py INPUT ANSWER FEEDBACK_FOLDER [ignore_trailing_space] < OUTPUT
"""
import os
import sys

ACCEPTED = 42
WRONG_ANSWER = 43


def trim(lines):
    return [line.rstrip(b" ") for line in lines]


def describe(expected, actual):
    """Says where two different outputs differ, without giving away the answer."""
    if trim(expected) == trim(actual):
        return "Only trailing spaces differ. Every row must be as long as the course is wide."
    for number, (right, given) in enumerate(zip(trim(expected), trim(actual)), start=1):
        if right != given:
            return f"Line {number} of the output is wrong."
    return "The output has too " + ("many" if len(actual) > len(expected) else "few") + " lines."


def main():
    _, answer_path, feedback_folder, *flags = sys.argv[1:]
    with open(answer_path, "rb") as answer:
        expected = answer.read().splitlines()
    actual = sys.stdin.buffer.read().splitlines()
    if "ignore_trailing_space" in flags:
        expected, actual = trim(expected), trim(actual)
    if expected == actual:
        return ACCEPTED
    for name in ("judgemessage.txt", "teammessage.txt"):
        with open(os.path.join(feedback_folder, name), "w") as message:
            print(describe(expected, actual), file=message)
    return WRONG_ANSWER


if __name__ == "__main__":
    sys.exit(main())
