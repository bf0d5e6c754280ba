<?php

// Generated from data/openapi by ./dev clients. Do not edit.

declare(strict_types=1);

namespace Sudte\Resource;

final class Service extends \Sudte\BaseResource
{
    /**
     * Whether the process takes requests.
     * @return array<string, mixed> Health
     */
    public function health(): array
    {
        return $this->caller->call('GET /healthz', []);
    }

    /**
     * Whether the store takes writes.
     * @return array<string, mixed> Health
     */
    public function readiness(): array
    {
        return $this->caller->call('GET /readyz', []);
    }

    /**
     * This description.
     * @return array<string, mixed>
     */
    public function description(): array
    {
        return $this->caller->call('GET /openapi.json', []);
    }
}
