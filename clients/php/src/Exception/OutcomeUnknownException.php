<?php

declare(strict_types=1);

namespace Sudte\Exception;

/** sudte may or may not have done it. getPrevious() is the last failure. */
final class OutcomeUnknownException extends SudteException
{
    public function __construct(\Exception $cause, public readonly ?string $idempotencyKey, bool $isKeyRandom)
    {
        $condition = $isKeyRandom ? " if you pass idempotencyKey: '$idempotencyKey'" : '';
        $advice = "It is safe to make the same call again$condition.";
        parent::__construct("The outcome is unknown ({$cause->getMessage()}). $advice", 0, $cause);
    }
}
