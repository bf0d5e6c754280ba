<?php

declare(strict_types=1);

namespace Sudte;

/** Every call is retried safely, and one sale gives one document. */
final class Client extends Resources
{
    /**
     * @param float $timeoutSeconds For each attempt.
     * @param float $deadlineSeconds For a call with all its retries.
     */
    public function __construct(
        string $url,
        #[\SensitiveParameter] string $apiKey,
        float $timeoutSeconds = 30,
        float $deadlineSeconds = 120,
    ) {
        parent::__construct(new Caller(new Transport($url, $apiKey, $timeoutSeconds), $deadlineSeconds));
    }
}
