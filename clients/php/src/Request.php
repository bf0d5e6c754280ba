<?php

declare(strict_types=1);

namespace Sudte;

/** @internal */
final class Request
{
    public ?string $content = null;
    public ?string $contentType = null;
    public ?string $prefer = null;
    public ?string $key = null;
    public bool $isKeyRandom = false;

    /** @param 'json'|'document'|'file'|'none' $gives */
    public function __construct(
        public readonly string $method,
        public readonly string $path,
        public readonly string $gives = 'json',
    ) {
    }
}
