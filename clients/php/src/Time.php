<?php

declare(strict_types=1);

namespace Sudte;

/** @internal Times are seconds, on a clock that never jumps. */
final class Time
{
    public static function now(): float
    {
        return hrtime(true) / 1e9;
    }

    public static function sleep(float $seconds): void
    {
        usleep((int) ($seconds * 1e6));
    }

    /** @return \Generator<int, float> */
    public static function pauses(float $longest): \Generator
    {
        for ($pause = 0.25;; $pause = min($pause * 2, $longest)) {
            yield $pause * random_int(500, 1000) / 1000;
        }
    }

    /** @param string $retryAfter Seconds, or an HTTP date. */
    public static function secondsAsked(string $retryAfter): float
    {
        if (preg_match('/^\d+(\.\d+)?$/D', $retryAfter)) {
            return (float) $retryAfter;
        }
        return max((int) strtotime($retryAfter) - microtime(true), 0);
    }
}
