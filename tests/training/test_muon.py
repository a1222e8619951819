import torch

from tridrive.training.muon import Muon, orthogonalised


def test_muon_evens_out_a_matrix_and_fits_a_line():
    torch.manual_seed(0)
    values = torch.linalg.svdvals(orthogonalised(torch.randn(40, 20) * torch.linspace(0.1, 3, 20)))
    assert 0.6 < values.min() < values.max() < 1.25
    network, points = torch.nn.Linear(16, 16), torch.randn(64, 16)
    optimiser = Muon(network.parameters(), 0.03, 0.0)
    for _ in range(200):
        optimiser.zero_grad()
        (loss := (network(points) - points - 1).square().mean()).backward()
        optimiser.step()
    assert loss < 0.02
