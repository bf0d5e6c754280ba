<?php

declare(strict_types=1);

namespace Sudte\Exception;

/** The wait ended with no verdict. sudte goes on by itself. */
final class StillPendingException extends SudteException
{
    /** @param array<string, mixed> $document */
    public function __construct(public readonly array $document)
    {
        parent::__construct("MH has not decided on {$document['id']} yet. Wait again, and do not issue it anew.");
    }
}
