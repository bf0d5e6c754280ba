<?php

declare(strict_types=1);

namespace Sudte;

/** @internal */
abstract class BaseResource
{
    public function __construct(protected readonly Caller $caller)
    {
    }
}
