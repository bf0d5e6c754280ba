<?php

declare(strict_types=1);

namespace Sudte;

/** @internal An attempt that does not tell what became of the request. */
final class NoAnswer
{
    public function __construct(
        public readonly \Exception $cause,
        public readonly string $retryAfter = '',
        public readonly bool $isFutile = false,
    ) {
    }
}
